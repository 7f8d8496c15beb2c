<?xml version="1.0" encoding="UTF-8"?>
<graph name="MultiThreshold" version="1" opset="13">
  <input name="x0" type="float32" shape="1 2 4 4"/>
  <parameter name="c0" type="float32" shape="4 1">-1 0 1 2</parameter>
  <node op="qonnx.custom_op.general.MultiThreshold" inputs="x0 c0" outputs="y0" data_layout="NHWC" out_dtype="UINT2"/>
  <output name="y0"/>
  <!-- input x0 [1 2 4 4]: 0.25 -3.625 -3.125 3.625 -2.875 -1.625 -2.875 -0.375 0.5 0.25 1.75 -1.625 -2.0 -2.125 1.375 -3.375 -0.25 2.375 -2.125 3.5 2.25 -2.875 1.125 2.625 2.5 1.625 3.625 1.875 1.0 -0.875 0.625 -3.375 -->
  <!-- output y0 [1 2 4 4]: 1 0 0 1 0 0 0 0 1 1 1 0 0 0 1 0 1 1 0 1 1 0 1 1 1 1 1 0 1 0 0 0 -->
  <!-- input x0 [1 2 4 4]: -1.625 1.375 -0.5 3.375 0.0 1.125 -0.875 -2.0 3.0 0.25 -2.75 -2.875 -2.25 1.625 -0.75 1.25 -1.25 -0.5 -3.125 -3.75 0.5 -3.375 0.375 1.25 3.0 1.375 -1.5 0.5 -0.375 -2.125 2.75 1.125 -->
  <!-- output y0 [1 2 4 4]: 0 1 0 1 1 1 0 0 1 1 0 0 0 1 0 0 0 0 0 0 1 0 0 0 1 1 0 0 1 0 1 0 -->
</graph>
