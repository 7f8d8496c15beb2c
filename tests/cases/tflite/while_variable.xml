<?xml version="1.0" encoding="UTF-8"?>
<graph name="main" version="1" opset="27">
  <input name="x0" type="int32" shape=""/>
  <input name="x1" type="float32" shape="3"/>
  <state name="total" type="float32" shape="3" next="total~12">0.82 -3.447 1.758</state>
  <parameter name="t1" type="float32" shape="3">0.82 -3.447 1.758</parameter>
  <node op="tflite.While" inputs="x0 x1 total" outputs="t2~8 t3~9 total~12">
    <graph as="condition" name="condition">
      <input name="x0~2" type="int32"/>
      <input name="x1~3" type="float32"/>
      <input name="total~10"/>
      <constant name="t2" type="int32" shape="">4</constant>
      <node op="tflite.Less" inputs="x0~2 t2" outputs="y0~4">
        <result name="y0~4" type="bool"/>
      </node>
      <output name="y0~4"/>
    </graph>
    <graph as="body" name="body">
      <input name="x0~5" type="int32"/>
      <input name="x1~6" type="float32"/>
      <input name="total~11"/>
      <constant name="t5" type="int32" shape="">1</constant>
      <node op="tflite.ReadVariable" inputs="total~11" outputs="t3">
        <result name="t3" type="float32"/>
      </node>
      <node op="tflite.Add" inputs="t3 x1~6" outputs="t4" activation="none" power_of_two="1">
        <result name="t4" type="float32"/>
      </node>
      <node op="tflite.Add" inputs="x0~5 t5" outputs="y0~7" activation="none" power_of_two="1">
        <result name="y0~7" type="int32"/>
      </node>
      <node op="tflite.Add" inputs="x1~6 x1~6" outputs="y1" activation="none" power_of_two="1">
        <result name="y1" type="float32"/>
      </node>
      <output name="y0~7"/>
      <output name="y1"/>
      <output name="t4"/>
    </graph>
    <result name="t2~8" type="int32"/>
    <result name="t3~9" type="float32"/>
  </node>
  <node op="tflite.ReadVariable" inputs="total~12" outputs="t5~13">
    <result name="t5~13" type="float32"/>
  </node>
  <node op="tflite.Sub" inputs="t5~13 t3~9" outputs="y0" activation="none" power_of_two="1">
    <result name="y0" type="float32"/>
  </node>
  <output name="y0"/>
  <!-- input x0 []: 3 -->
  <!-- input x1 [3]: -2.322 2.647 -0.516 -->
  <!-- output y0 [3]: 3.142 -6.094 2.274 -->
  <!-- input x0 []: 1 -->
  <!-- input x1 [3]: 0.802 0.569 1.076 -->
  <!-- output y0 [3]: -2.304 -1.369 0.166 -->
  <!-- input x0 []: 1 -->
  <!-- input x1 [3]: 3.385 0.65 -3.45 -->
  <!-- output y0 [3]: 0.727 2.533 12.224 -->
</graph>
