<!-- Scales by channel, a bias, Relu6 and a pool all stay in integers. The scales are powers of two,
     so that floats give the same ties. -->
<!-- fires: sink-dequantize-through-view multiply-quantized-operands lift-quantize
     lift-clamp-before-quantize requantize-in-product sink-dequantize-through-selection
     cancel-quantize pool-columns-first -->
<!-- after quantize: Conv=1 Pool=3 quantize=1 dequantize=1 -->
<!-- input x: 207 21 45 60 46 205 222 149 10 24 85 110 159 122 67 40 177 188 8 29 115 100 227 132
     107 110 170 150 44 188 193 244 -->
<!-- output y [1 3 4 4]: 10 69 10 10 106 10 10 10 10 35 73 39 10 10 21 76 10 10 106 106 106 85 10 10
     10 10 106 21 10 10 10 10 45 10 38 50 10 69 56 66 62 42 10 28 72 54 39 16 -->
<!-- output z [1 3 2 2]: 106 10 35 76 106 106 10 106 69 66 72 39 -->
<!-- output mean [1 3 3 3]: 49 25 10 40 32 33 16 35 52 53 53 58 53 53 37 10 34 37 34 43 52 46 44 40
     58 36 23 -->
<graph name="qdq_convolution">
  <input name="x" type="uint8" shape="1 2 4 4"/>
  <constant name="x_scale" type="float32" shape="">0.03125</constant>
  <constant name="x_zero" type="uint8" shape="">120</constant>
  <constant name="w" type="int8" shape="3 2 2 2">
    35 -26 -22 18 18 24 45 -25 53 -60 -51 57 54 -24 -44 -23 -55 47 20 10 -31 -3 -37 33
  </constant>
  <constant name="w_scale" type="float32" shape="3">0.015625 0.03125 0.0078125</constant>
  <constant name="w_zero" type="int8" shape="3">0 0 0</constant>
  <constant name="b" type="int32" shape="3">900 -700 8000</constant>
  <constant name="b_scale" type="float32" shape="3">
    0.00048828125 0.0009765625 0.00024414062
  </constant>
  <constant name="y_scale" type="float32" shape="">0.0625</constant>
  <constant name="y_zero" type="uint8" shape="">10</constant>
  <constant name="low" type="float32" shape="">0</constant>
  <constant name="high" type="float32" shape="">6</constant>
  <node op="DequantizeLinear" inputs="x x_scale x_zero" outputs="xr"/>
  <node op="DequantizeLinear" inputs="w w_scale w_zero" outputs="wr" axis="0"/>
  <node op="DequantizeLinear" inputs="b b_scale" outputs="br" axis="0"/>
  <node op="Conv" inputs="xr wr br" outputs="c" pads="1 0 0 1"/>
  <node op="Clip" inputs="c low high" outputs="cc"/>
  <node op="QuantizeLinear" inputs="cc y_scale y_zero" outputs="y"/>
  <node op="DequantizeLinear" inputs="y y_scale y_zero" outputs="yr"/>
  <node op="MaxPool" inputs="yr" outputs="p" kernel_shape="2 2" strides="2 2"/>
  <node op="QuantizeLinear" inputs="p y_scale y_zero" outputs="z"/>
  <node op="AveragePool" inputs="yr" outputs="a" kernel_shape="2 2"/>
  <node op="QuantizeLinear" inputs="a y_scale y_zero" outputs="mean"/>
  <output name="y"/>
  <output name="z"/>
  <output name="mean"/>
</graph>
