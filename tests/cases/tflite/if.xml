<?xml version="1.0" encoding="UTF-8"?>
<graph name="main" version="1" opset="27">
  <input name="x0" type="bool" shape="1"/>
  <input name="x1" type="float32" shape="3"/>
  <input name="x2" type="float32" shape="3"/>
  <node op="tflite.If" inputs="x0 x1 x2" outputs="y0">
    <graph as="then_branch" name="then_branch">
      <input name="x0~1" type="float32"/>
      <input name="x1~2" type="float32"/>
      <node op="tflite.Add" inputs="x0~1 x1~2" outputs="y0~3" activation="none" power_of_two="1">
        <result name="y0~3" type="float32"/>
      </node>
      <output name="y0~3"/>
    </graph>
    <graph as="else_branch" name="else_branch">
      <input name="x0~4" type="float32"/>
      <input name="x1~5" type="float32"/>
      <node op="tflite.Mul" inputs="x0~4 x1~5" outputs="y0~6" activation="none">
        <result name="y0~6" type="float32"/>
      </node>
      <output name="y0~6"/>
    </graph>
    <result name="y0" type="float32"/>
  </node>
  <output name="y0"/>
  <!-- input x0 [1]: 1 -->
  <!-- input x1 [3]: -2.893 -0.643 3.022 -->
  <!-- input x2 [3]: 3.997 -0.292 -2.448 -->
  <!-- output y0 [3]: 1.104 -0.935 0.574 -->
</graph>
