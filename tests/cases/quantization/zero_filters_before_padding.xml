<!-- Padding adds nothing to a sum, so only channels that hold the zero point can go. -->
<!-- fires: remove-zero-filters -->
<!-- input x: 16 59 62 -126 114 -116 87 85 -->
<!-- output y [1 1 4]: 1 127 7 103 -->
<graph name="zero_filters_before_padding">
  <input name="x" type="int8" shape="1 2 4"/>
  <constant name="x_scale" type="float32" shape="">0.03</constant>
  <constant name="x_zero" type="int8" shape="">5</constant>
  <constant name="w_scale" type="float32" shape="">0.01</constant>
  <constant name="w_zero" type="int8" shape="">0</constant>
  <constant name="h_scale" type="float32" shape="">0.02</constant>
  <constant name="h_zero" type="int8" shape="">-128</constant>
  <constant name="y_scale" type="float32" shape="">0.02</constant>
  <constant name="y_zero" type="int8" shape="">9</constant>
  <constant name="first" type="int8" shape="16 2 1">
    39 50 -9 55 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
  </constant>
  <constant name="first_bias" type="int32" shape="16">
    50 -50 700 900 400 -425 -220 -375 -585 -178 -516 -592 -783 -730 -341 -260
  </constant>
  <constant name="second" type="int8" shape="1 16 3">
    30 -44 38 56 39 23 -30 7 -2 45 -19 -11 -29 -1 9 -5 -22 6 14 -40 10 25 -48 14 -7 52 -13 -22 25 45
    -50 -47 -40 -19 2 8 -12 46 20 -40 -20 -36 -37 42 52 -8 -31 40
  </constant>
  <node op="QLinearConv" inputs="x x_scale x_zero first w_scale w_zero h_scale h_zero first_bias"
        outputs="a"/>
  <node op="QLinearConv" inputs="a h_scale h_zero second w_scale w_zero y_scale y_zero"
        outputs="y" pads="1 1"/>
  <output name="y"/>
</graph>
