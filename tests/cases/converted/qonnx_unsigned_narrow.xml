<?xml version="1.0" encoding="UTF-8"?>
<graph name="Quant" version="1" opset="13">
  <input name="x0" type="float32" shape="1 2 4 4"/>
  <parameter name="c0" type="float32" shape="">0.25</parameter>
  <parameter name="c1" type="float32" shape="">0</parameter>
  <parameter name="c2" type="float32" shape="">2</parameter>
  <node op="qonnx.custom_op.general.Quant" inputs="x0 c0 c1 c2" outputs="y0" narrow="1" signed="0"/>
  <output name="y0"/>
  <!-- input x0 [1 2 4 4]: 2.5 -0.625 -0.625 -0.875 2.5 -2.75 3.0 -3.0 -1.375 0.125 -3.75 0.5 -3.75 0.125 -2.375 0.75 0.0 2.75 0.125 0.0 -1.0 -1.0 0.875 -1.875 -2.125 -1.5 0.25 0.375 -0.375 2.125 -2.75 -0.5 -->
  <!-- output y0 [1 2 4 4]: 0.5 0 0 0 0.5 0 0.5 0 0 0 0 0.5 0 0 0 0.5 0 0.5 0 0 0 0 0.5 0 0 0 0.25 0.5 0 0.5 0 0 -->
  <!-- input x0 [1 2 4 4]: 1.375 -3.5 -2.5 -2.375 2.75 -3.125 0.625 -1.25 0.375 1.375 2.125 0.625 1.0 1.125 -2.125 -0.375 3.25 -3.0 -2.75 -1.625 0.0 0.0 1.5 -0.125 -1.875 -2.0 1.125 2.375 3.625 -0.625 2.0 2.5 -->
  <!-- output y0 [1 2 4 4]: 0.5 0 0 0 0.5 0 0.5 0 0.5 0.5 0.5 0.5 0.5 0.5 0 0 0.5 0 0 0 0 0 0.5 0 0 0 0.5 0.5 0.5 0 0.5 0.5 -->
</graph>
