<!-- Sums, functions of one tensor, padding and concatenation. -->
<!-- fires: add-quantized-operands tabulate-quantized-function lift-quantize cancel-quantize -->
<!-- after simplify: quantized_add=2 lookup=2 -->
<!-- input a: 33 -65 -52 -4 61 -54 56 39 -->
<!-- input b: -73 -29 84 87 40 -127 46 -71 -->
<!-- output sum [2 4]: -20 -20 -18 18 43 -20 42 -20 -->
<!-- output difference [2 4]: 48 -43 -86 -53 16 10 9 51 -->
<!-- output swish [2 4]: 2 -26 -26 -19 24 -26 20 7 -->
<!-- output joined [2 8]: 33 -65 -52 -4 -61 -33 40 42 61 -54 56 39 12 -96 16 -60 -->
<!-- output padded [2 5]: 11 -73 -29 84 87 11 40 -127 46 -71 -->
<graph name="qdq_elementwise">
  <input name="a" type="int8" shape="2 4"/>
  <input name="b" type="int8" shape="2 4"/>
  <constant name="a_scale" type="float32" shape="">0.031</constant>
  <constant name="a_zero" type="int8" shape="">-7</constant>
  <constant name="b_scale" type="float32" shape="">0.02</constant>
  <constant name="b_zero" type="int8" shape="">11</constant>
  <constant name="y_scale" type="float32" shape="">0.043</constant>
  <constant name="y_zero" type="int8" shape="">-20</constant>
  <constant name="pads" type="int64" shape="4">0 1 0 0</constant>
  <node op="DequantizeLinear" inputs="a a_scale a_zero" outputs="ar"/>
  <node op="DequantizeLinear" inputs="b b_scale b_zero" outputs="br"/>
  <node op="Add" inputs="ar br" outputs="s"/>
  <node op="Relu" inputs="s" outputs="sr"/>
  <node op="QuantizeLinear" inputs="sr y_scale y_zero" outputs="sum"/>
  <node op="Sub" inputs="ar br" outputs="d"/>
  <node op="QuantizeLinear" inputs="d y_scale y_zero" outputs="difference"/>
  <node op="Sigmoid" inputs="ar" outputs="gate"/>
  <node op="Mul" inputs="ar gate" outputs="sw"/>
  <node op="QuantizeLinear" inputs="sw y_scale y_zero" outputs="swish"/>
  <node op="Concat" inputs="ar br" outputs="c" axis="1"/>
  <node op="QuantizeLinear" inputs="c a_scale a_zero" outputs="joined"/>
  <node op="Pad" inputs="br pads" outputs="p"/>
  <node op="QuantizeLinear" inputs="p b_scale b_zero" outputs="padded"/>
  <output name="sum"/>
  <output name="difference"/>
  <output name="swish"/>
  <output name="joined"/>
  <output name="padded"/>
</graph>
