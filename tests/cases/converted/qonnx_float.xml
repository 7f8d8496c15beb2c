<?xml version="1.0" encoding="UTF-8"?>
<graph name="FloatQuant" version="1" opset="13">
  <input name="x0" type="float32" shape="1 2 4 4"/>
  <parameter name="c0" type="float32" shape="">0.5</parameter>
  <parameter name="c1" type="float32" shape="">2</parameter>
  <parameter name="c2" type="float32" shape="">1</parameter>
  <parameter name="c3" type="float32" shape="">1</parameter>
  <parameter name="c4" type="float32" shape="">4</parameter>
  <node op="qonnx.custom_op.general.FloatQuant" inputs="x0 c0 c1 c2 c3 c4" outputs="y0" has_inf="0" has_nan="1" has_subnormal="1" saturation="1"/>
  <output name="y0"/>
  <!-- input x0 [1 2 4 4]: 3.375 -1.5 -1.125 3.0 -3.75 -2.375 -0.375 2.875 -3.75 -2.625 -3.25 -1.625 -2.5 3.625 -0.125 -3.5 -3.375 2.5 1.5 -2.625 3.375 0.125 2.25 3.375 -0.375 -2.875 3.125 -1.0 -0.125 0.0 -0.625 1.125 -->
  <!-- output y0 [1 2 4 4]: 2 -1.5 -1 2 -2 -2 -0.5 2 -2 -2 -2 -1.5 -2 2 -0 -2 -2 2 1.5 -2 2 0 2 2 -0.5 -2 2 -1 -0 0 -0.5 1 -->
  <!-- input x0 [1 2 4 4]: 0.375 -1.25 -1.5 -2.0 -3.625 3.0 1.0 -3.75 -3.625 3.5 3.5 -2.75 3.25 -2.125 3.25 1.625 -2.0 1.875 3.0 0.0 1.375 -3.625 3.375 -2.125 -0.625 -2.25 3.375 2.875 -2.75 -0.375 -3.5 2.0 -->
  <!-- output y0 [1 2 4 4]: 0.5 -1 -1.5 -2 -2 2 1 -2 -2 2 2 -2 2 -2 2 1.5 -2 2 2 0 1.5 -2 2 -2 -0.5 -2 2 2 -2 -0.5 -2 2 -->
</graph>
