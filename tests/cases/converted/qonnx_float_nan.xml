<?xml version="1.0" encoding="UTF-8"?>
<graph name="FloatQuant" version="1" opset="13">
  <input name="x0" type="float32" shape="1 2 4 4"/>
  <parameter name="c0" type="float32" shape="">0.5</parameter>
  <parameter name="c1" type="float32" shape="">2</parameter>
  <parameter name="c2" type="float32" shape="">2</parameter>
  <parameter name="c3" type="float32" shape="">1</parameter>
  <parameter name="c4" type="float32" shape="">6</parameter>
  <node op="qonnx.custom_op.general.FloatQuant" inputs="x0 c0 c1 c2 c3 c4" outputs="y0" has_inf="0" has_nan="1" has_subnormal="1" saturation="0"/>
  <output name="y0"/>
  <!-- input x0 [1 2 4 4]: -0.125 0.5 3.0 -3.5 -1.0 2.0 1.0 -1.375 0.125 3.375 2.625 3.625 -3.25 0.75 3.5 3.0 0.75 -1.125 -3.5 -1.75 1.75 1.625 -2.125 0.375 1.75 -3.625 -2.0 -1.25 3.125 -3.75 -3.25 -1.5 -->
  <!-- output y0 [1 2 4 4]: -0.125 0.5 3 nan -1 2 1 -1.5 0.125 nan 2.5 nan -3 0.75 nan 3 0.75 -1 nan -1.75 1.75 1.5 -2 0.375 1.75 nan -2 -1.25 3 nan -3 -1.5 -->
  <!-- input x0 [1 2 4 4]: 3.25 -0.25 -2.5 -1.125 1.0 0.125 -2.25 -3.625 1.375 3.25 1.875 -2.25 -3.75 -3.125 1.875 0.75 0.125 1.25 0.0 -1.375 -3.375 3.0 0.75 -2.625 1.25 -2.5 3.125 2.5 -3.0 -0.5 -3.25 0.375 -->
  <!-- output y0 [1 2 4 4]: 3 -0.25 -2.5 -1 1 0.125 -2 nan 1.5 3 2 -2 nan -3 2 0.75 0.125 1.25 0 -1.5 nan 3 0.75 -2.5 1.25 -2.5 3 2.5 -3 -0.5 -3 0.375 -->
</graph>
