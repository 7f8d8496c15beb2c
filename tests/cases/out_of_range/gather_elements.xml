<!-- In the flat tensor, this would be the first element of the next row. -->
<!-- input i: 3 0 -->
<!-- error: out of range -->
<graph name="gather_elements" opset="21">
  <input name="x" type="float32" shape="2 3"/>
  <input name="i" type="int64" shape="2 1"/>
  <node op="GatherElements" inputs="x i" outputs="y" axis="1"/>
  <output name="y"/>
</graph>
