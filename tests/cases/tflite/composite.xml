<?xml version="1.0" encoding="UTF-8"?>
<graph name="main" version="1" opset="27">
  <input name="x0" type="float32" shape="3"/>
  <input name="x1" type="float32" shape="3"/>
  <node op="tflite.Sub" inputs="x0 x1" outputs="y0" activation="none" power_of_two="1">
    <result name="y0" type="float32"/>
  </node>
  <output name="y0"/>
  <!-- input x0 [3]: -3.083 -0.399 0.511 -->
  <!-- input x1 [3]: 0.414 -0.034 -1.886 -->
  <!-- output y0 [3]: -3.497 -0.365 2.397 -->
</graph>
