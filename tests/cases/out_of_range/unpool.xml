<!-- The result has four elements. -->
<!-- input i: 0 4 -->
<!-- error: out of range -->
<graph name="unpool" opset="21">
  <input name="x" type="float32" shape="1 1 2"/>
  <input name="i" type="int64" shape="1 1 2"/>
  <node op="MaxUnpool" inputs="x i" outputs="y" kernel_shape="2" strides="2"/>
  <output name="y"/>
</graph>
