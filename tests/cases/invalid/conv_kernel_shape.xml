<!-- error: kernel_shape [2] disagrees with weight "w" [2 1 3] -->
<graph name="conv_kernel_shape" opset="21">
  <input name="x" type="float32" shape="1 1 4"/>
  <input name="w" type="float32" shape="2 1 3"/>
  <node op="Conv" inputs="x w" outputs="y" kernel_shape="2"/>
  <output name="y"/>
</graph>
