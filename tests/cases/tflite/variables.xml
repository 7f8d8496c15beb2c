<?xml version="1.0" encoding="UTF-8"?>
<graph name="main" version="1" opset="27">
  <input name="x0" type="float32" shape="3"/>
  <state name="total" type="float32" shape="3" next="y0"/>
  <state name="started" type="bool" shape="" next="true"/>
  <parameter name="t1" type="float32" shape="3">-0.868 0.194 -3.755</parameter>
  <constant name="true" type="bool" shape="">1</constant>
  <node op="tflite.Mul" inputs="t1 t1" outputs="t2" activation="none">
    <result name="t2" type="float32"/>
  </node>
  <node op="tflite.Where" inputs="started total t2" outputs="total~2">
    <result name="total~2" type="float32"/>
  </node>
  <node op="tflite.ReadVariable" inputs="total~2" outputs="t2~3">
    <result name="t2~3" type="float32"/>
  </node>
  <node op="tflite.Add" inputs="t2~3 x0" outputs="y0" activation="none" power_of_two="1">
    <result name="y0" type="float32"/>
  </node>
  <output name="y0"/>
  <!-- input x0 [3]: 0.521 0.982 0.454 -->
  <!-- output y0 [3]: 1.2744 1.0196 14.554 -->
  <!-- input x0 [3]: -0.434 1.64 -3.191 -->
  <!-- output y0 [3]: 0.84042 2.6596 11.363 -->
  <!-- input x0 [3]: 0.183 -3.604 1.006 -->
  <!-- output y0 [3]: 1.0234 -0.94436 12.369 -->
</graph>
