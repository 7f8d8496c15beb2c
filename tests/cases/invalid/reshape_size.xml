<!-- error: "x" [2 3] has 6 elements, which do not fill the shape [4 -1] -->
<graph name="reshape_size" opset="21">
  <input name="x" type="float32" shape="2 3"/>
  <constant name="to" type="int64" shape="2">4 -1</constant>
  <node op="Reshape" inputs="x to" outputs="y"/>
  <output name="y"/>
</graph>
