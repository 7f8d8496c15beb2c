<!-- error: 5: Conv "stem": weight "stem.w" [8 3 3 3] expects 3 input channels, but "x" [1 1 28 28] has 1 [conv-channels] -->
<graph name="conv_channels" opset="21">
  <input name="x" type="float32" shape="1 1 28 28"/>
  <input name="stem.w" type="float32" shape="8 3 3 3"/>
  <node op="Conv" inputs="x stem.w" outputs="y" name="stem"/>
  <output name="y"/>
</graph>
