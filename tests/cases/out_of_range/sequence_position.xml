<!-- The sequence has two items. -->
<!-- input i: 2 -->
<!-- error: out of range -->
<graph name="sequence_position" opset="21">
  <input name="x" type="float32" shape="2 3"/>
  <input name="i" type="int64" shape=""/>
  <node op="SequenceConstruct" inputs="x x" outputs="s"/>
  <node op="SequenceAt" inputs="s i" outputs="y"/>
  <output name="y"/>
</graph>
