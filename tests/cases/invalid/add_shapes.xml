<!-- error: "a" [2 3] -->
<graph name="add_shapes" opset="21">
  <input name="a" type="float32" shape="2 3"/>
  <input name="b" type="float32" shape="4"/>
  <node op="Add" inputs="a b" outputs="y"/>
  <output name="y"/>
</graph>
