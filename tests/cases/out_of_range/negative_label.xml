<!-- Labels do not count from the end. -->
<!-- input i: 0 -1 -->
<!-- error: out of range -->
<graph name="negative_label" opset="21">
  <input name="x" type="float32" shape="2 3"/>
  <input name="i" type="int64" shape="2"/>
  <node op="SoftmaxCrossEntropyLoss" inputs="x i" outputs="y"/>
  <output name="y"/>
</graph>
