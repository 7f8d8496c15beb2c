<?xml version="1.0" encoding="UTF-8"?>
<graph name="main" version="1" opset="27">
  <input name="x0" type="int8" shape="3 4 5" scale="0.026539575" zero-point="38"/>
  <constant name="t1" type="int32" shape="3">1 1 0</constant>
  <constant name="t2" type="int32" shape="3">2 2 3</constant>
  <constant name="t3" type="int32" shape="3">1 1 1</constant>
  <node op="tflite.StridedSlice" inputs="x0 t1 t2 t3" outputs="y0" begin_mask="0" end_mask="0" ellipsis_mask="0" new_axis_mask="0" shrink_axis_mask="0" offset="1">
    <result name="y0" type="int8" scale="0.026539575" zero-point="38"/>
  </node>
  <output name="y0" scale="0.026539575" zero-point="38"/>
  <!-- input x0 [3 4 5]: -91 20 117 -121 -18 -84 126 52 19 38 -72 103 -28 83 38 94 -85 14 -97 -84 -6 127 -25 -49 -37 -15 2 -75 -68 25 4 -63 3 -57 -63 113 -116 101 18 32 1 78 57 82 -32 -118 86 27 -47 88 -29 -62 -84 -42 -25 104 114 112 -85 -88 -->
  <!-- output y0 [2 2 3]: -15 2 -75 4 -63 3 -118 86 27 -29 -62 -84 -->
</graph>
