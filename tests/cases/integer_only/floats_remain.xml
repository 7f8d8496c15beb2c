<graph name="floats">
  <!-- options: integer-only -->
  <!-- error: 7: MatMul "dense": needs floating point -->
  <!-- error: 8: Sin "wave": needs floating point; `ingot quantize` makes a float model integer [integer-only] -->
  <input name="x" type="float32" shape="1 2"/>
  <constant name="w" type="float32" shape="2 2">1 2 3 4</constant>
  <node op="MatMul" name="dense" inputs="x w" outputs="sum"/>
  <node op="Sin" name="wave" inputs="sum" outputs="y"/>
  <output name="y"/>
</graph>
