<!-- Times the stride, this coordinate wraps to 0. -->
<!-- input i: 4611686018427387904 1 -->
<!-- error: out of range -->
<graph name="gather_tuples" opset="21">
  <input name="x" type="float32" shape="2 4"/>
  <input name="i" type="int64" shape="1 2"/>
  <node op="GatherND" inputs="x i" outputs="y"/>
  <output name="y"/>
</graph>
