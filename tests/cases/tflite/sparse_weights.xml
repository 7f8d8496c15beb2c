<?xml version="1.0" encoding="UTF-8"?>
<graph name="main" version="1" opset="27">
  <input name="x0" type="float32" shape="4 6"/>
  <parameter name="t1" type="float32" shape="4 6">
    1 2 3 0 0 0 4 5
    6 0 0 0 7 8 9 13
    14 15 10 11 12 16 17 18
  </parameter>
  <node op="tflite.Identity" inputs="t1" outputs="t2">
    <result name="t2" type="float32"/>
  </node>
  <node op="tflite.Mul" inputs="x0 t2" outputs="y0" activation="none">
    <result name="y0" type="float32"/>
  </node>
  <output name="y0"/>
  <!-- input x0 [4 6]: -2.534 -3.075 3.279 2.129 -2.923 0.591 -1.886 1.909 2.609 -3.042 0.202 3.496 2.23 2.15 1.821 -0.794 -3.605 -1.397 -2.518 0.818 3.994 2.437 -0.719 -1.28 -->
  <!-- output y0 [4 6]: -2.534 -6.15 9.837 0 -0 0 -7.544 9.545 15.654 -0 0 0 15.61 17.2 16.389 -10.322 -50.47 -20.955 -25.18 8.998 47.928 38.992 -12.223 -23.04 -->
</graph>
