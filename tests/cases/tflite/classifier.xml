<?xml version="1.0" encoding="UTF-8"?>
<graph name="main" version="1" opset="27">
  <input name="x0" type="int32" shape="6"/>
  <constant name="t1" type="int32" shape="3">4 0 2</constant>
  <constant name="t2" type="int32" shape="3">5 3 7</constant>
  <node op="tflite.BasicClassifier" inputs="x0 t1 t2" outputs="y0 y1">
    <result name="y0" type="bool"/>
    <result name="y1" type="int32"/>
  </node>
  <output name="y0"/>
  <output name="y1"/>
  <!-- input x0 [6]: 4 2 6 9 4 1 -->
  <!-- output y0 [3]: 0 1 0 -->
  <!-- output y1 [3]: 4 4 6 -->
</graph>
