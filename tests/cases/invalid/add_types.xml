<!-- error: int64 -->
<graph name="add_types" opset="21">
  <input name="a" type="float32" shape="2"/>
  <input name="b" type="int64" shape="2"/>
  <node op="Add" inputs="a b" outputs="y"/>
  <output name="y"/>
</graph>
