<?xml version="1.0" encoding="UTF-8"?>
<graph name="main" version="1" opset="27">
  <input name="x0" type="int32" shape="1"/>
  <input name="x1" type="float32" shape="4 2 3"/>
  <input name="x2" type="float32" shape="1 2 3"/>
  <node op="tflite.While" inputs="x0 x1 x2" outputs="y0 y1 y2">
    <graph as="condition" name="condition">
      <input name="x0~1" type="int32"/>
      <input name="x1~2" type="float32"/>
      <input name="x2~3" type="float32"/>
      <constant name="t3" type="int32" shape="1">4</constant>
      <node op="tflite.Less" inputs="x0~1 t3" outputs="y0~4">
        <result name="y0~4" type="bool"/>
      </node>
      <output name="y0~4"/>
    </graph>
    <graph as="body" name="body">
      <input name="x0~5" type="int32"/>
      <input name="x1~6" type="float32"/>
      <input name="x2~7" type="float32"/>
      <constant name="t3~8" type="int32" shape="1">1</constant>
      <constant name="t6" type="int32" shape="2">-1 -1</constant>
      <constant name="t8" type="int32" shape="3">0 0 0</constant>
      <constant name="t10" type="int32" shape="2">0 0</constant>
      <constant name="t12" type="int32" shape="3">-1 -1 -1</constant>
      <node op="tflite.Add" inputs="x0~5 t3~8" outputs="y0~9" activation="none" power_of_two="1">
        <result name="y0~9" type="int32"/>
      </node>
      <node op="tflite.Add" inputs="x2~7 x2~7" outputs="y2~10" activation="none" power_of_two="1">
        <result name="y2~10" type="float32"/>
      </node>
      <node op="tflite.Concat" inputs="x0~5 t6" outputs="t7" axis="0" activation="none">
        <result name="t7" type="int32"/>
      </node>
      <node op="tflite.Concat" inputs="y0~9 t10" outputs="t11" axis="0" activation="none">
        <result name="t11" type="int32"/>
      </node>
      <node op="tflite.Splice" inputs="x1~6 y2~10 t8 t7 t11 t12" outputs="y1~11">
        <result name="y1~11" type="float32"/>
      </node>
      <output name="y0~9"/>
      <output name="y1~11"/>
      <output name="y2~10"/>
    </graph>
    <result name="y0" type="int32"/>
    <result name="y1" type="float32"/>
    <result name="y2" type="float32"/>
  </node>
  <output name="y0"/>
  <output name="y1"/>
  <output name="y2"/>
  <!-- input x0 [1]: 1 -->
  <!-- input x1 [4 2 3]: 1.903 -0.69 1.344 -1.832 -2.604 -2.556 0.145 -1.528 0.353 -0.064 -0.076 -1.324 -0.819 0.726 1.773 2.322 -1.234 2.523 2.082 -0.144 -3.615 -3.217 3.377 2.471 -->
  <!-- input x2 [1 2 3]: -3.783 1.314 0.949 0.066 -3.744 2.644 -->
  <!-- output y0 [1]: 4 -->
  <!-- output y1 [4 2 3]: 1.903 -0.69 1.344 -1.832 -2.604 -2.556 -7.566 2.628 1.898 0.132 -7.488 5.288 -15.132 5.256 3.796 0.264 -14.976 10.576 -30.264 10.512 7.592 0.528 -29.952 21.152 -->
  <!-- output y2 [1 2 3]: -30.264 10.512 7.592 0.528 -29.952 21.152 -->
</graph>
