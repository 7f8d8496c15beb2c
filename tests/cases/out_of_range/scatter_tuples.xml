<!-- Only the second coordinate is out of range. -->
<!-- input i: 0 3 -->
<!-- error: out of range -->
<graph name="scatter_tuples" opset="21">
  <input name="x" type="float32" shape="2 3"/>
  <input name="i" type="int64" shape="1 2"/>
  <input name="u" type="float32" shape="1"/>
  <node op="ScatterND" inputs="x i u" outputs="y" reduction="add"/>
  <output name="y"/>
</graph>
