<!-- The transposes of one convolution pass a table and a sum, and cancel those of the next. -->
<!-- fires: sink-through-lookup sink-through-quantized-add -->
<!-- after simplify: View=2 -->
<!-- input x: -91 -93 -57 -35 -42 -57 -71 32 9 40 111 111 -->
<!-- output y [1 2 2 3]: -19 -30 -15 -9 -15 -16 -8 10 5 13 29 30 -->
<graph name="residual_block">
  <input name="x" type="int8" shape="1 2 2 3"/>
  <constant name="x_scale" type="float32" shape="">0.03</constant>
  <constant name="x_zero" type="int8" shape="">5</constant>
  <constant name="w_scale" type="float32" shape="">0.01</constant>
  <constant name="w_zero" type="int8" shape="">0</constant>
  <constant name="w" type="int8" shape="2 2 1 1">-45 35 -10 39</constant>
  <node op="QLinearConv" inputs="x x_scale x_zero w w_scale w_zero x_scale x_zero" outputs="a"/>
  <node op="com.microsoft.QLinearLeakyRelu" inputs="a x_scale x_zero x_scale x_zero" outputs="b"
        alpha="0.25"/>
  <node op="com.microsoft.QLinearAdd" inputs="a x_scale x_zero b x_scale x_zero x_scale x_zero"
        outputs="c"/>
  <node op="QLinearConv" inputs="c x_scale x_zero w w_scale w_zero x_scale x_zero" outputs="y"/>
  <output name="y"/>
</graph>
