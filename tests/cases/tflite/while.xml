<?xml version="1.0" encoding="UTF-8"?>
<graph name="main" version="1" opset="27">
  <input name="x0" type="int32" shape=""/>
  <input name="x1" type="float32" shape="3"/>
  <node op="tflite.While" inputs="x0 x1" outputs="y0 y1">
    <graph as="condition" name="condition">
      <input name="x0~1" type="int32"/>
      <input name="x1~2" type="float32"/>
      <constant name="t2" type="int32" shape="">4</constant>
      <node op="tflite.Less" inputs="x0~1 t2" outputs="y0~3">
        <result name="y0~3" type="bool"/>
      </node>
      <output name="y0~3"/>
    </graph>
    <graph as="body" name="body">
      <input name="x0~4" type="int32"/>
      <input name="x1~5" type="float32"/>
      <constant name="t2~6" type="int32" shape="">1</constant>
      <node op="tflite.Add" inputs="x0~4 t2~6" outputs="y0~7" activation="none" power_of_two="1">
        <result name="y0~7" type="int32"/>
      </node>
      <node op="tflite.Add" inputs="x1~5 x1~5" outputs="y1~8" activation="none" power_of_two="1">
        <result name="y1~8" type="float32"/>
      </node>
      <output name="y0~7"/>
      <output name="y1~8"/>
    </graph>
    <result name="y0" type="int32"/>
    <result name="y1" type="float32"/>
  </node>
  <output name="y0"/>
  <output name="y1"/>
  <!-- input x0 []: 4 -->
  <!-- input x1 [3]: 3.283 -0.91 -1.724 -->
  <!-- output y0 []: 4 -->
  <!-- output y1 [3]: 3.283 -0.91 -1.724 -->
</graph>
