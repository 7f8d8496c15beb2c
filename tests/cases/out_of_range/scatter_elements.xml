<!-- In the flat tensor, this would be the last element of the row before. -->
<!-- input i: 0 -4 -->
<!-- error: out of range -->
<graph name="scatter_elements" opset="21">
  <input name="x" type="float32" shape="2 3"/>
  <input name="i" type="int64" shape="2 1"/>
  <input name="u" type="float32" shape="2 1"/>
  <node op="ScatterElements" inputs="x i u" outputs="y" axis="1"/>
  <output name="y"/>
</graph>
