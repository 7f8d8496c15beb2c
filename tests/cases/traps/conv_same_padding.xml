<!-- An odd total of padding goes last for SAME_UPPER and first for SAME_LOWER, in every operator
     with a window. -->
<!-- input x: 2.75 1.75 0.25 -1.5 -2.75 -2.5 2 -2.25 0 0.75 1.75 2 -0.5 1.75 0.25 -1.25 -2.5 0.75
     -2.25 -2 -->
<!-- output upper [1 1 2 3]: -5.375 -6.75 1.8125 -2.6875 2.6875 -5.5 -->
<!-- output lower [1 1 2 3]: 0.75 2.375 -5.3125 -1.9375 5.6875 7.4375 -->
<!-- output valid [1 1 1 2]: -5.375 -6.75 -->
<!-- output max_upper [1 1 2 3]: 2.75 1.75 0.75 2 1.75 0.25 -->
<!-- output max_lower [1 1 2 3]: 2.75 2 0.75 1.75 2 1.75 -->
<!-- output mean_lower [1 1 2 3]: 0.125 0.4375 -0.875 -0.6666667 -0.083333336 -0.25 -->
<!-- output mean_padded [1 1 2 3]: 1.2916666 -0.375 -0.29166666 0 -0.041666668 -0.29166666 -->
<!-- output transposed_upper [1 1 8 5]: 0 2.75 1.75 0.25 -1.5 7.5625 6.1875 1.5625 -4 -8.3125 -2.75
     -3.5625 2.1875 -0.6875 2.375 -6.875 4.25 -5.1875 -1.125 2.0625 2.5 -0.875 4.75 -1.0625 1 4.8125
     6.375 -0.375 4.5625 1.5625 -1.75 -2.8125 -1.5 -1.125 -2.0625 -3.4375 -7.5 0.8125 -5.8125 -6.625
     -->
<!-- output transposed_lower [1 1 8 5]: 6.1875 1.5625 -4 -8.3125 -1.375 -3.5625 2.1875 -0.6875 2.375
     0.0625 4.25 -5.1875 -1.125 2.0625 0.375 -0.875 4.75 -1.0625 1 0.4375 6.375 -0.375 4.5625 1.5625
     0.125 -2.8125 -1.5 -1.125 -2.0625 -1.9375 -7.5 0.8125 -5.8125 -6.625 -1 2.1875 -1.375 2.4375
     1.4375 -0.5 -->
<graph name="conv_same_padding" opset="17">
  <input name="x" type="float32" shape="1 1 4 5"/>
  <constant name="w" type="float32" shape="1 1 3 2">0 1 2.75 0.5 -1 0.25</constant>
  <node op="Conv" inputs="x w" outputs="upper" auto_pad="SAME_UPPER" strides="2 2"/>
  <node op="Conv" inputs="x w" outputs="lower" auto_pad="SAME_LOWER" strides="2 2"/>
  <node op="Conv" inputs="x w" outputs="valid" auto_pad="VALID" strides="2 2"/>
  <node op="MaxPool" inputs="x" outputs="max_upper" auto_pad="SAME_UPPER" kernel_shape="3 2"
        strides="2 2"/>
  <node op="MaxPool" inputs="x" outputs="max_lower" auto_pad="SAME_LOWER" kernel_shape="3 2"
        strides="2 2"/>
  <node op="AveragePool" inputs="x" outputs="mean_lower" auto_pad="SAME_LOWER" kernel_shape="3 2"
        strides="2 2"/>
  <node op="AveragePool" inputs="x" outputs="mean_padded" auto_pad="SAME_UPPER" kernel_shape="3 2"
        strides="2 2" count_include_pad="1"/>
  <node op="ConvTranspose" inputs="x w" outputs="transposed_upper" auto_pad="SAME_UPPER"
        strides="2 1"/>
  <node op="ConvTranspose" inputs="x w" outputs="transposed_lower" auto_pad="SAME_LOWER"
        strides="2 1"/>
  <output name="upper"/>
  <output name="lower"/>
  <output name="valid"/>
  <output name="max_upper"/>
  <output name="max_lower"/>
  <output name="mean_lower"/>
  <output name="mean_padded"/>
  <output name="transposed_upper"/>
  <output name="transposed_lower"/>
</graph>
