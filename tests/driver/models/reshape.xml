<graph name="reshape">
  <input name="x" type="float32" shape="N"/>
  <input name="shape" type="int64" shape="2"/>
  <node op="Reshape" inputs="x shape" outputs="y"/>
  <output name="y"/>
</graph>
