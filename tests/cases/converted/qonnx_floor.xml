<?xml version="1.0" encoding="UTF-8"?>
<graph name="Quant" version="1" opset="13">
  <input name="x0" type="float32" shape="1 2 4 4"/>
  <parameter name="c0" type="float32" shape="2 1 1">0.25 0.5</parameter>
  <parameter name="c1" type="float32" shape="">1</parameter>
  <parameter name="c2" type="float32" shape="">4</parameter>
  <node op="qonnx.custom_op.general.Quant" inputs="x0 c0 c1 c2" outputs="y0" narrow="1" rounding_mode="FLOOR" signed="1"/>
  <output name="y0"/>
  <!-- input x0 [1 2 4 4]: -3.75 2.75 3.5 -3.125 2.375 1.5 -1.5 2.125 3.375 2.125 1.375 -1.375 0.75 2.125 1.5 -2.125 -0.75 -1.125 1.375 -0.625 -0.625 0.25 0.5 -3.0 3.125 -0.75 -2.5 -3.75 -0.5 1.75 -1.625 2.625 -->
  <!-- output y0 [1 2 4 4]: -2 1.5 1.5 -2 1.5 1.5 -1.5 1.5 1.5 1.5 1.25 -1.5 0.75 1.5 1.5 -2 -1 -1.5 1 -1 -1 0 0.5 -3 3 -1 -2.5 -4 -0.5 1.5 -2 2.5 -->
  <!-- input x0 [1 2 4 4]: -2.375 -2.75 -0.875 1.5 -1.625 2.375 -3.625 3.5 -3.5 2.5 -3.75 -0.625 -1.5 3.5 1.125 3.5 -0.75 0.0 0.0 1.875 0.0 3.0 -2.375 -0.25 -2.0 2.625 -2.75 1.5 3.0 -1.625 -1.75 2.0 -->
  <!-- output y0 [1 2 4 4]: -2 -2 -1 1.5 -1.75 1.5 -2 1.5 -2 1.5 -2 -0.75 -1.5 1.5 1 1.5 -1 0 0 1.5 0 3 -2.5 -0.5 -2 2.5 -3 1.5 3 -2 -2 2 -->
</graph>
