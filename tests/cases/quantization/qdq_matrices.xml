<!-- A bias joins the integers only if it is in their unit. Scales along the sum's own axis keep a
     product in floats. -->
<!-- fires: multiply-quantized-operands join-quantized-bias requantize-in-product expand-dequantize
     expand-quantize -->
<!-- input x: -7 -121 -63 52 5 -33 -->
<!-- output joined [2 3]: -35 14 -41 -16 -21 28 -->
<!-- output apart [2 3]: 78 -47 97 6 -21 86 -->
<!-- output along_sum [2 3]: -8.714844 -1.5 -15.9453125 -1.7626953 -2.274414 2.5800781 -->
<!-- output by_column [2 3]: 5.3046875 -10.660156 2.7021484 -2.9892578 0.5019531 1.078125 -->
<graph name="qdq_matrices">
  <input name="x" type="int8" shape="2 3"/>
  <constant name="x_scale" type="float32" shape="">0.0625</constant>
  <constant name="x_zero" type="int8" shape="">-7</constant>
  <constant name="w" type="uint8" shape="3 3">95 72 145 153 133 191 190 89 145</constant>
  <constant name="w_scale" type="float32" shape="">0.015625</constant>
  <constant name="w_zero" type="uint8" shape="">131</constant>
  <constant name="b" type="int32" shape="3">900 -700 2000</constant>
  <constant name="b_scale" type="float32" shape="">0.0009765625</constant>
  <constant name="b_zero" type="int32" shape="">0</constant>
  <constant name="other_scale" type="float32" shape="">0.00390625</constant>
  <constant name="other_zero" type="int32" shape="">0</constant>
  <constant name="y_scale" type="float32" shape="">0.125</constant>
  <constant name="y_zero" type="int8" shape="">3</constant>
  <constant name="rows_scale" type="float32" shape="3">0.015625 0.03125 0.0078125</constant>
  <constant name="rows_zero" type="uint8" shape="3">128 120 140</constant>
  <node op="DequantizeLinear" inputs="x x_scale x_zero" outputs="xr"/>
  <node op="DequantizeLinear" inputs="w w_scale w_zero" outputs="wr"/>
  <node op="DequantizeLinear" inputs="b b_scale b_zero" outputs="br"/>
  <node op="MatMul" inputs="xr wr" outputs="m"/>
  <node op="Add" inputs="m br" outputs="s"/>
  <node op="QuantizeLinear" inputs="s y_scale y_zero" outputs="joined"/>
  <node op="DequantizeLinear" inputs="b other_scale other_zero" outputs="bo"/>
  <node op="Gemm" inputs="xr wr bo" outputs="gm" transB="1"/>
  <node op="QuantizeLinear" inputs="gm y_scale y_zero" outputs="apart"/>
  <node op="DequantizeLinear" inputs="w rows_scale rows_zero" outputs="wk" axis="0"/>
  <node op="MatMul" inputs="xr wk" outputs="along_sum"/>
  <node op="Gemm" inputs="xr wk" outputs="by_column" transB="1"/>
  <output name="joined"/>
  <output name="apart"/>
  <output name="along_sum"/>
  <output name="by_column"/>
</graph>
