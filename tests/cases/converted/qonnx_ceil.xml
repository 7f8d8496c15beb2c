<?xml version="1.0" encoding="UTF-8"?>
<graph name="Quant" version="1" opset="13">
  <input name="x0" type="float32" shape="1 2 4 4"/>
  <parameter name="c0" type="float32" shape="2 1 1">0.25 0.5</parameter>
  <parameter name="c1" type="float32" shape="">1</parameter>
  <parameter name="c2" type="float32" shape="">4</parameter>
  <node op="qonnx.custom_op.general.Quant" inputs="x0 c0 c1 c2" outputs="y0" narrow="1" rounding_mode="CEIL" signed="1"/>
  <output name="y0"/>
  <!-- input x0 [1 2 4 4]: -2.875 -2.875 2.0 -1.625 2.25 0.625 2.625 0.375 1.875 2.25 -3.375 0.375 -0.375 -1.625 -0.375 -0.75 -0.125 2.375 2.375 0.875 1.5 3.375 1.0 -1.0 -3.25 0.375 -2.125 0.625 -3.625 2.5 3.25 -2.75 -->
  <!-- output y0 [1 2 4 4]: -2 -2 1.5 -1.5 1.5 0.75 1.5 0.5 1.5 1.5 -2 0.5 -0.25 -1.5 -0.25 -0.75 0 2.5 2.5 1 1.5 3 1 -1 -3 0.5 -2 1 -3.5 2.5 3 -2.5 -->
  <!-- input x0 [1 2 4 4]: 2.375 -0.75 -3.5 3.0 3.25 -3.5 0.625 2.375 2.125 -0.75 2.625 2.375 -3.0 -3.75 -3.0 -1.125 -3.0 -3.25 -1.875 1.125 0.125 -1.75 3.375 1.5 1.0 3.25 2.125 -2.875 -3.5 2.625 -0.75 -3.375 -->
  <!-- output y0 [1 2 4 4]: 1.5 -0.75 -2 1.5 1.5 -2 0.75 1.5 1.5 -0.75 1.5 1.5 -2 -2 -2 -1 -3 -3 -1.5 1.5 0.5 -1.5 3 1.5 1 3 2.5 -2.5 -3.5 3 -0.5 -3 -->
</graph>
