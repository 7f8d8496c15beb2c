<!-- Groups with several channels on each side, and each way to state the size. -->
<!-- input x: 1.25 1 1.75 -1.5 -0.75 -2.75 -1.5 -2 -2 -1.5 0.75 1.75 -->
<!-- output padded [1 4 7]: 2.3125 3.5 2.25 11.875 2.4375 -3.375 2 4.75 7 3.875 7.375 6.375 9.125
     1.5 -0.625 3.625 -4.6875 -0.0625 -5.9375 -7.1875 1.25 -6 3.625 -5 -1.75 -4 0.25 -0.75 -->
<!-- output dilated [1 4 7]: 7.5 4.875 12.4375 0.25 -2.9375 -2.25 -5.375 1.5 0.75 6 2.375 9.625
     3.125 7.625 -3.375 2.375 3 -5.9375 -7.1875 -6.1875 -8.4375 2.625 -2 -9.25 -4.25 3.125 3 1 -->
<!-- output cropped [1 4 4]: 1.5 0.25 9.875 0.4375 5.5 2.375 5.875 4.875 2.375 -5.9375 -1.3125
     -7.1875 4.375 -4.25 -1 -3.25 -->
<graph name="conv_transpose_groups" opset="21">
  <input name="x" type="float32" shape="1 4 3"/>
  <constant name="w" type="float32" shape="4 2 3">
    3 0.25 -1.5 0 2 2 -2.5 0 1 -1 -0.5 -1.5 -0.25 2.5 2.25 0.25 2.5 -2.25 2.5 -1.25 -2.25 -2 1 -2
  </constant>
  <constant name="bias" type="float32" shape="4">2 1.5 1.25 -0.75</constant>
  <node op="ConvTranspose" inputs="x w bias" outputs="padded" group="2" strides="2" pads="1 0"
        output_padding="1"/>
  <node op="ConvTranspose" inputs="x w" outputs="dilated" group="2" dilations="2"/>
  <node op="ConvTranspose" inputs="x w" outputs="cropped" group="2" strides="2" output_shape="4"/>
  <output name="padded"/>
  <output name="dilated"/>
  <output name="cropped"/>
</graph>
