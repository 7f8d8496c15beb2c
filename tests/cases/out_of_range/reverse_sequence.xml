<!-- A length above the number of steps. -->
<!-- input i: 1 3 2 -->
<!-- error: out of range -->
<graph name="reverse_sequence" opset="21">
  <input name="x" type="float32" shape="2 3"/>
  <input name="i" type="int64" shape="3"/>
  <node op="ReverseSequence" inputs="x i" outputs="y"/>
  <output name="y"/>
</graph>
