<!-- Filters 2 to 15 are all zero. Most give constants that end in the last bias; those that the
     padded depthwise layer makes uneven must stay. -->
<!-- fires: remove-zero-filters -->
<!-- input x: -54 32 95 -91 -58 6 15 -27 -26 -95 28 110 -78 76 -82 -117 63 -82 -->
<!-- output y [1 2 3 3]: 14 24 66 14 21 30 14 23 21 -16 -3 61 -27 -33 -31 -27 -34 -59 -->
<graph name="zero_filters">
  <input name="x" type="int8" shape="1 2 3 3"/>
  <constant name="x_scale" type="float32" shape="">0.03</constant>
  <constant name="x_zero" type="int8" shape="">5</constant>
  <constant name="w_scale" type="float32" shape="">0.01</constant>
  <constant name="w_zero" type="int8" shape="">0</constant>
  <constant name="h_scale" type="float32" shape="">0.02</constant>
  <constant name="h_zero" type="int8" shape="">-128</constant>
  <constant name="y_scale" type="float32" shape="">0.01</constant>
  <constant name="y_zero" type="int8" shape="">9</constant>
  <constant name="first" type="int8" shape="16 2 1 1">
    39 50 -9 55 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
  </constant>
  <constant name="first_bias" type="int32" shape="16">
    50 -50 700 900 400 -425 -220 -375 -585 -178 -516 -592 -783 -730 -341 -260
  </constant>
  <constant name="second" type="int8" shape="16 1 2 2">
    40 6 25 56 54 18 -4 0 48 27 -7 51 58 58 30 59 29 20 58 28 43 7 43 58 -16 23 9 -16 -14 1 -5 38 -3
    30 49 20 -10 -15 4 13 19 4 48 26 58 55 37 -18 -3 40 24 56 37 46 -16 3 35 31 9 -8 27 -13 34 44
  </constant>
  <constant name="second_bias" type="int32" shape="16">
    1710 -652 1140 288 1264 1760 -128 -760 1031 1518 -411 2698 975 2877 1191 1943
  </constant>
  <constant name="third" type="int8" shape="2 16 1 1">
    33 0 -13 20 -58 14 3 -42 -36 -56 29 22 -13 55 -14 -23 50 -51 -13 -58 -18 27 -18 -1 -2 -53 -49
    -24 6 -52 51 43
  </constant>
  <node op="QLinearConv" inputs="x x_scale x_zero first w_scale w_zero h_scale h_zero first_bias"
        outputs="a"/>
  <node op="QLinearConv"
        inputs="a h_scale h_zero second w_scale w_zero h_scale h_zero second_bias" outputs="b"
        group="16" pads="1 1 0 0"/>
  <node op="QLinearConv" inputs="b h_scale h_zero third w_scale w_zero y_scale y_zero" outputs="y"/>
  <output name="y"/>
</graph>
