<?xml version="1.0" encoding="UTF-8"?>
<graph name="Quant" version="1" opset="13">
  <input name="x0" type="float32" shape="1 2 4 4"/>
  <parameter name="c0" type="float32" shape="2 1 1">0.25 0.5</parameter>
  <parameter name="c1" type="float32" shape="">1</parameter>
  <parameter name="c2" type="float32" shape="">4</parameter>
  <node op="qonnx.custom_op.general.Quant" inputs="x0 c0 c1 c2" outputs="y0" narrow="1" rounding_mode="ROUND" signed="1"/>
  <output name="y0"/>
  <!-- input x0 [1 2 4 4]: 2.625 1.0 0.0 -1.75 -1.5 -3.5 -3.25 -3.75 -2.5 2.25 1.0 3.0 0.0 0.75 3.5 1.625 0.875 0.25 0.375 3.25 -1.75 2.25 1.25 -3.75 -0.875 2.625 0.375 -3.5 1.875 1.625 2.5 -2.5 -->
  <!-- output y0 [1 2 4 4]: 1.5 1 0 -1.75 -1.5 -2 -2 -2 -2 1.5 1 1.5 0 0.75 1.5 1.5 1 0.5 0.5 3 -1.5 2.5 1.5 -3.5 -1 2.5 0.5 -3.5 2 1.5 2.5 -2.5 -->
  <!-- input x0 [1 2 4 4]: -3.125 2.625 -3.625 0.25 -3.25 -1.625 -0.25 -0.625 -0.75 -3.625 -3.75 -2.875 -3.75 1.25 0.125 1.0 -1.875 0.75 1.875 -0.875 -0.375 3.625 2.25 3.5 -1.0 1.375 3.375 1.125 2.5 1.375 1.5 -0.875 -->
  <!-- output y0 [1 2 4 4]: -2 1.5 -2 0.25 -2 -1.75 -0.25 -0.75 -0.75 -2 -2 -2 -2 1.25 0.25 1 -2 0.5 2 -1 -0.5 3 2.5 3 -1 1.5 3 1 2.5 1.5 1.5 -1 -->
</graph>
