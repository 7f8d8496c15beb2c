<graph name="tall_kernel">
  <input name="x" type="float32" shape="1 1 8 8"/>
  <constant name="blur" type="float32" shape="1 1 5 1">0.1 0.2 0.4 0.2 0.1</constant>
  <node op="Conv" name="smooth" inputs="x blur" outputs="y"/>
  <output name="y"/>
</graph>
