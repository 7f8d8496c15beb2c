<?xml version="1.0" encoding="UTF-8"?>
<graph name="Trunc" version="1" opset="13">
  <input name="x0" type="float32" shape="1 2 4 4"/>
  <parameter name="c0" type="float32" shape="">0.125</parameter>
  <parameter name="c1" type="float32" shape="">2</parameter>
  <parameter name="c2" type="float32" shape="">8</parameter>
  <parameter name="c3" type="float32" shape="">0.5</parameter>
  <parameter name="c4" type="float32" shape="">3</parameter>
  <node op="qonnx.custom_op.general.Trunc" opset="2" inputs="x0 c0 c1 c2 c3 c4" outputs="y0" narrow="1" rounding_mode="ROUND"/>
  <output name="y0"/>
  <!-- input x0 [1 2 4 4]: -3.625 3.25 2.375 -1.0 -2.75 0.5 2.375 3.25 -2.875 -3.5 3.5 3.5 -1.25 -0.375 -2.125 2.5 -0.25 -2.5 -2.125 3.25 -2.0 2.0 0.625 1.125 3.0 -2.5 3.625 -0.5 -3.25 0.625 -0.375 -0.75 -->
  <!-- output y0 [1 2 4 4]: -1.75 1.25 1.25 -1.25 -1.75 0.75 1.25 1.25 -1.75 -1.75 1.25 1.25 -1.25 -0.25 -1.75 1.25 -0.25 -1.75 -1.75 1.25 -1.75 1.25 0.75 1.25 1.25 -1.75 1.25 -0.25 -1.75 0.75 -0.25 -0.75 -->
  <!-- input x0 [1 2 4 4]: -2.25 2.875 -3.375 0.375 -2.375 -3.125 -2.0 2.75 1.625 -1.5 3.25 -2.5 -0.625 1.0 -3.25 2.25 -1.375 -1.625 -0.75 -0.125 0.0 3.5 -3.75 -0.5 1.125 -1.0 -1.5 0.375 0.25 1.5 0.0 1.0 -->
  <!-- output y0 [1 2 4 4]: -1.75 1.25 -1.75 0.25 -1.75 -1.75 -1.75 1.25 1.25 -1.25 1.25 -1.75 -0.75 0.75 -1.75 1.25 -1.25 -1.75 -0.75 -0.25 -0.25 1.25 -1.75 -0.25 1.25 -1.25 -1.25 0.25 0.25 1.25 -0.25 0.75 -->
</graph>
