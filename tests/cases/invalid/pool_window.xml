<!-- error: the window spans 3 on axis 2, but the padded input has 2 -->
<graph name="pool_window" opset="21">
  <input name="x" type="float32" shape="1 1 2 2"/>
  <node op="MaxPool" inputs="x" outputs="y" kernel_shape="3 1"/>
  <output name="y"/>
</graph>
