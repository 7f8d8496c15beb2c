<!-- error: "b" [3] must have the shape [2] -->
<graph name="conv_bias" opset="21">
  <input name="x" type="float32" shape="1 1 4"/>
  <input name="w" type="float32" shape="2 1 3"/>
  <input name="b" type="float32" shape="3"/>
  <node op="Conv" inputs="x w b" outputs="y"/>
  <output name="y"/>
</graph>
