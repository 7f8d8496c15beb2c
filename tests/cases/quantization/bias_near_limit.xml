<!-- A bias joins the integers only if an int32 holds it with any products. Here the products add up
     to 64,770, or 0.00003 in reals, and the larger bias is 1 less 0.0000003. The smaller one would
     not fit beside weights of 127 all round, but does beside these. -->
<!-- input x: 255 255 -->
<!-- output fused: 100 -->
<!-- output apart: 100 -->
<!-- output snug: 100 -->
<!-- after quantize: add=2 -->
<graph name="bias_near_limit">
  <input name="x" type="uint8" shape="1 2"/>
  <constant name="x_scale" type="float32" shape="">0.00390625</constant>
  <constant name="w" type="int8" shape="2 1">127 127</constant>
  <constant name="light" type="int8" shape="2 1">127 1</constant>
  <constant name="w_scale" type="float32" shape="">1.1920928955078125e-7</constant>
  <constant name="b" type="int32" shape="1">2147483000</constant>
  <constant name="smaller" type="int32" shape="1">2147451000</constant>
  <constant name="b_scale" type="float32" shape="">4.656612873077393e-10</constant>
  <constant name="y_scale" type="float32" shape="">0.01</constant>
  <constant name="y_zero" type="int8" shape="">0</constant>
  <node op="DequantizeLinear" inputs="x x_scale" outputs="xr"/>
  <node op="DequantizeLinear" inputs="w w_scale" outputs="wr"/>
  <node op="DequantizeLinear" inputs="light w_scale" outputs="lr"/>
  <node op="DequantizeLinear" inputs="b b_scale" outputs="br"/>
  <node op="DequantizeLinear" inputs="smaller b_scale" outputs="sr"/>
  <node op="Gemm" inputs="xr wr br" outputs="g"/>
  <node op="QuantizeLinear" inputs="g y_scale y_zero" outputs="fused"/>
  <node op="MatMul" inputs="xr wr" outputs="m"/>
  <node op="Add" inputs="m br" outputs="s"/>
  <node op="QuantizeLinear" inputs="s y_scale y_zero" outputs="apart"/>
  <node op="Gemm" inputs="xr lr sr" outputs="h"/>
  <node op="QuantizeLinear" inputs="h y_scale y_zero" outputs="snug"/>
  <output name="fused"/>
  <output name="apart"/>
  <output name="snug"/>
</graph>
