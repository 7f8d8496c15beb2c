<?xml version="1.0" encoding="UTF-8"?>
<graph name="main" version="1" opset="27">
  <input name="x0" type="float32" shape="12 4"/>
  <constant name="arith.constant3" type="int32" shape="2">0 0</constant>
  <constant name="arith.constant" type="int32" shape="2">0 1</constant>
  <constant name="arith.constant4" type="int32" shape="2">1 1</constant>
  <constant name="arith.constant1" type="float32" shape="">0</constant>
  <constant name="boolean_mask/Squeeze" type="int32" shape="1">-1</constant>
  <constant name="arith.constant2" type="int32" shape="">0</constant>
  <node op="tflite.StridedSlice" inputs="x0 arith.constant3 arith.constant arith.constant4" outputs="strided_slice" begin_mask="1" end_mask="1" ellipsis_mask="0" new_axis_mask="0" shrink_axis_mask="2" offset="0">
    <result name="strided_slice" type="float32"/>
  </node>
  <node op="tflite.Greater" inputs="strided_slice arith.constant1" outputs="Greater">
    <result name="Greater" type="bool"/>
  </node>
  <node op="tflite.NonZero" inputs="Greater" outputs="boolean_mask/Where">
    <result name="boolean_mask/Where" type="int64"/>
  </node>
  <node op="tflite.Reshape" inputs="boolean_mask/Where boolean_mask/Squeeze" outputs="boolean_mask/Squeeze1">
    <result name="boolean_mask/Squeeze1" type="int64"/>
  </node>
  <node op="tflite.Gather" inputs="x0 boolean_mask/Squeeze1" outputs="boolean_mask/GatherV2" axis="0" batch_dims="0">
    <result name="boolean_mask/GatherV2" type="float32"/>
  </node>
  <node op="tflite.ReduceMean" inputs="boolean_mask/GatherV2 arith.constant2" outputs="Mean" keepdims="0">
    <result name="Mean" type="float32"/>
  </node>
  <node op="tflite.ReduceMax" inputs="boolean_mask/GatherV2 arith.constant" outputs="Max" keepdims="0">
    <result name="Max" type="float32"/>
  </node>
  <node op="tflite.Add" inputs="Mean Max" outputs="y0" activation="none" power_of_two="1">
    <result name="y0" type="float32"/>
  </node>
  <output name="y0"/>
  <!-- input x0 [12 4]: 0.76151574 1.6359558 0.65873486 -0.5615577 1.7983844 -1.1073126 -0.46272358 -0.96446973 -0.1027608 1.0822192 1.297786 0.46351743 -0.6093911 -0.5536206 -0.60319614 0.9528407 -0.9065393 0.8645263 -0.03259407 0.17205107 1.5117184 -0.47533402 1.6617286 -1.4094527 -0.8247637 -1.5783914 -0.7467819 0.5828821 0.7377291 0.3067753 0.26709196 -1.173327 -1.3268318 0.30389002 1.3478069 -0.36413476 -1.2685596 -1.5332805 -0.6806517 1.5795438 -0.20773953 -1.0379434 -0.60947084 -0.48354498 0.2656134 -0.6600165 -0.88993955 -0.18801698 -->
  <!-- output y0 [4]: 2.8134 1.7384 2.0454 0.93902 -->
  <!-- input x0 [12 4]: 0.46867034 0.71704376 0.55053204 -0.45749694 -1.6950771 -0.79851615 0.2840814 -1.3336353 0.25261924 -0.58997595 -0.58216393 1.119507 0.21873263 1.3702562 -0.939253 1.1307412 0.9090804 -2.9950027 -0.08827071 1.5422244 0.7780574 -0.44132116 -0.2327904 -1.3030487 0.2062925 -1.7931721 -1.0153067 1.1191643 -0.020565044 -0.36342606 -0.10591112 2.741894 1.035188 -0.7756414 1.6667497 -0.08879494 0.73971695 -0.58663046 -0.93785596 0.80191267 -0.76888674 -0.7813181 0.8978343 -1.1620691 -1.419252 0.5450544 -1.9598817 -0.7517257 -->
  <!-- output y0 [4]: 2.2428 1.0299 1.4695 2.1498 -->
</graph>
