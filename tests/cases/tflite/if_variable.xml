<?xml version="1.0" encoding="UTF-8"?>
<graph name="main" version="1" opset="27">
  <input name="x0" type="bool" shape="1"/>
  <input name="x1" type="float32" shape="3"/>
  <state name="total" type="float32" shape="3" next="total~9">0.82 -3.447 1.758</state>
  <parameter name="t1" type="float32" shape="3">0.82 -3.447 1.758</parameter>
  <node op="tflite.If" inputs="x0 x1 total" outputs="t2~6 total~9">
    <graph as="then_branch" name="then_branch">
      <input name="x0~2" type="float32"/>
      <input name="total~7"/>
      <node op="tflite.ReadVariable" inputs="total~7" outputs="t2">
        <result name="t2" type="float32"/>
      </node>
      <node op="tflite.Add" inputs="t2 x0~2" outputs="t3" activation="none" power_of_two="1">
        <result name="t3" type="float32"/>
      </node>
      <node op="tflite.Add" inputs="x0~2 x0~2" outputs="y0~3" activation="none" power_of_two="1">
        <result name="y0~3" type="float32"/>
      </node>
      <output name="y0~3"/>
      <output name="t3"/>
    </graph>
    <graph as="else_branch" name="else_branch">
      <input name="x0~4" type="float32"/>
      <input name="total~8"/>
      <node op="tflite.Mul" inputs="x0~4 x0~4" outputs="y0~5" activation="none">
        <result name="y0~5" type="float32"/>
      </node>
      <output name="y0~5"/>
      <output name="total~8"/>
    </graph>
    <result name="t2~6" type="float32"/>
  </node>
  <node op="tflite.ReadVariable" inputs="total~9" outputs="t4">
    <result name="t4" type="float32"/>
  </node>
  <node op="tflite.Sub" inputs="t4 t2~6" outputs="y0" activation="none" power_of_two="1">
    <result name="y0" type="float32"/>
  </node>
  <output name="y0"/>
  <!-- input x0 [1]: 0 -->
  <!-- input x1 [3]: 3.975 1.201 2.567 -->
  <!-- output y0 [3]: -14.981 -4.8894 -4.8315 -->
  <!-- input x0 [1]: 0 -->
  <!-- input x1 [3]: -1.426 -3.701 0.519 -->
  <!-- output y0 [3]: -1.2135 -17.144 1.4886 -->
  <!-- input x0 [1]: 1 -->
  <!-- input x1 [3]: 3.271 -2.223 -0.006 -->
  <!-- output y0 [3]: -2.451 -1.224 1.764 -->
</graph>
