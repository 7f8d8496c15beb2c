<?xml version="1.0" encoding="UTF-8"?>
<graph name="main" version="1" opset="27">
  <input name="x0" type="float32" shape="3 4"/>
  <input name="x1" type="int32" shape="1"/>
  <input name="x2" type="float32" shape=""/>
  <constant name="t6" type="int32" shape="2">2 3</constant>
  <constant name="t8" type="int32" shape="3">1 5 1</constant>
  <constant name="t10" type="float32" shape="">7</constant>
  <constant name="t11" type="float32" shape="">0.5</constant>
  <constant name="t12" type="float32" shape="">-2</constant>
  <node op="tflite.Shape" inputs="x0" outputs="y0">
    <result name="y0" type="int32"/>
  </node>
  <node op="tflite.Rank" inputs="x0" outputs="y1">
    <result name="y1" type="int32"/>
  </node>
  <node op="tflite.ZerosLike" inputs="x0" outputs="y2">
    <result name="y2" type="float32"/>
  </node>
  <node op="tflite.Fill" inputs="t6 x2" outputs="y3">
    <result name="y3" type="float32"/>
  </node>
  <node op="tflite.BroadcastArgs" inputs="t8 x1" outputs="y4">
    <result name="y4" type="int32"/>
  </node>
  <node op="tflite.Range" inputs="t10 t11 t12" outputs="t13">
    <result name="t13" type="float32"/>
  </node>
  <node op="tflite.Add" inputs="x0 t13" outputs="y5" activation="none" power_of_two="1">
    <result name="y5" type="float32"/>
  </node>
  <output name="y0"/>
  <output name="y1"/>
  <output name="y2"/>
  <output name="y3"/>
  <output name="y4"/>
  <output name="y5"/>
  <!-- input x0 [3 4]: 3.05 2.927 2.242 2.307 -1.731 2.129 1.084 -0.13 3.389 2.603 0.852 2.987 -->
  <!-- input x1 [1]: 5 -->
  <!-- input x2 []: 1.793 -->
  <!-- output y0 [2]: 3 4 -->
  <!-- output y1 []: 2 -->
  <!-- output y2 [3 4]: 0 0 0 0 0 0 0 0 0 0 0 0 -->
  <!-- output y3 [2 3]: 1.793 1.793 1.793 1.793 1.793 1.793 -->
  <!-- output y4 [3]: 1 5 5 -->
  <!-- output y5 [3 4]: 10.05 7.927 5.242 3.307 5.269 7.129 4.084 0.87 10.389 7.603 3.852 3.987 -->
</graph>
