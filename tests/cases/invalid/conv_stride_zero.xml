<!-- error: strides [0] must be at least 1 -->
<graph name="conv_stride_zero" opset="21">
  <input name="x" type="float32" shape="1 1 4"/>
  <input name="w" type="float32" shape="2 1 3"/>
  <node op="Conv" inputs="x w" outputs="y" strides="0"/>
  <output name="y"/>
</graph>
