<?xml version="1.0" encoding="UTF-8"?>
<graph name="main" version="1" opset="27">
  <input name="x0" type="int8" shape="1 4 4 1" scale="1" zero-point="2"/>
  <input name="x1" type="int8" shape="1 4 4 1" scale="1" zero-point="2"/>
  <input name="x2" type="int8" shape="1 4 4 1" scale="1" zero-point="2"/>
  <input name="x3" type="int8" shape="1 4 4 1" scale="1" zero-point="2"/>
  <parameter name="t4" type="int8" shape="3 1 1 1" scale="0.5 1.1805916e+21 0.25" zero-point="0 0 0" axis="0">1 1 1</parameter>
  <parameter name="t5" type="int32" shape="3" scale="0.5 1.1805916e+21 0.25" zero-point="0 0 0" axis="0">0 0 0</parameter>
  <parameter name="t7" type="int8" shape="1 1 1 3" scale="0.5 1.1805916e+21 0.25" zero-point="0 0 0" axis="3">1 1 1</parameter>
  <parameter name="t8" type="int32" shape="3" scale="0.5 1.1805916e+21 0.25" zero-point="0 0 0" axis="0">0 0 -2</parameter>
  <constant name="t10" type="int32" shape="4">1 4 4 3</constant>
  <parameter name="t11" type="int8" shape="3 1 1 1" scale="0.5 1.1805916e+21 0.25" zero-point="0 0 0" axis="0">1 1 1</parameter>
  <parameter name="t12" type="int32" shape="3" scale="0.5 1.1805916e+21 0.25" zero-point="0 0 0" axis="0">0 0 3</parameter>
  <parameter name="t14" type="int8" shape="3 1" scale="0.5 1.1805916e+21 0.25" zero-point="0 0 0" axis="0">1 1 1</parameter>
  <parameter name="t15" type="int32" shape="3" scale="0.5 1.1805916e+21 0.25" zero-point="0 0 0" axis="0">-1 0 0</parameter>
  <node op="tflite.Conv" inputs="x3 t4 t5" outputs="y0" auto_pad="SAME_UPPER" strides="1 1" activation="relu" dilations="1 1" kernel_shape="1 1" group="1">
    <result name="y0" type="int8" scale="1" zero-point="-5"/>
  </node>
  <node op="tflite.Conv" inputs="x2 t7 t8" outputs="y1" auto_pad="SAME_UPPER" strides="1 1" activation="none" dilations="1 1" depthwise="1" kernel_shape="1 1" group="1">
    <result name="y1" type="int8" scale="1" zero-point="-5"/>
  </node>
  <node op="tflite.ConvTranspose" inputs="t10 t11 x1 t12" outputs="y2" auto_pad="SAME_UPPER" strides="1 1" activation="none">
    <result name="y2" type="int8" scale="1" zero-point="-5"/>
  </node>
  <node op="tflite.FullyConnected" inputs="x0 t14 t15" outputs="y3" activation="none" weights_format="default" keepdims="1" asymmetric_inputs="0">
    <result name="y3" type="int8" scale="1" zero-point="-5"/>
  </node>
  <output name="y0" scale="1" zero-point="-5"/>
  <output name="y1" scale="1" zero-point="-5"/>
  <output name="y2" scale="1" zero-point="-5"/>
  <output name="y3" scale="1" zero-point="-5"/>
  <!-- input x0 [1 4 4 1]: 4 7 7 3 5 -2 4 -1 4 5 0 7 0 6 3 -1 -->
  <!-- input x1 [1 4 4 1]: 4 -1 6 3 5 1 -3 0 4 3 1 6 2 -2 -1 -3 -->
  <!-- input x2 [1 4 4 1]: 5 -2 -1 0 4 7 7 0 -3 1 0 6 4 6 -2 4 -->
  <!-- input x3 [1 4 4 1]: -1 -3 2 0 6 -2 -3 2 4 2 4 -3 4 -3 7 4 -->
  <!-- output y0 [1 4 4 3]: -5 -5 -5 -5 -5 -5 -5 -5 -5 -5 -5 -5 -3 127 -4 -5 -5 -5 -5 -5 -5 -5 -5 -5 -4 127 -4 -5 -5 -5 -4 127 -4 -5 -5 -5 -4 127 -4 -5 -5 -5 -2 127 -3 -4 127 -4 -->
  <!-- output y1 [1 4 4 3]: -3 127 -4 -7 -128 -7 -6 -128 -6 -6 -128 -6 -4 127 -5 -2 127 -4 -2 127 -4 -6 -128 -6 -7 -128 -7 -5 -128 -6 -6 -128 -6 -3 127 -4 -4 127 -5 -3 127 -4 -7 -128 -7 -4 127 -5 -->
  <!-- output y2 [1 4 4 3]: -4 127 -3 -6 -128 -5 -3 127 -3 -4 127 -4 -3 127 -3 -5 -128 -4 -7 -128 -6 -6 -128 -4 -4 127 -3 -4 127 -4 -5 -128 -4 -3 127 -3 -5 -5 -4 -7 -128 -5 -6 -128 -5 -7 -128 -6 -->
  <!-- output y3 [1 4 4 3]: -4 127 -4 -3 127 -3 -3 127 -3 -5 127 -4 -4 127 -4 -7 -128 -6 -4 127 -4 -7 -128 -6 -4 127 -4 -4 127 -4 -6 -128 -6 -3 127 -3 -6 -128 -6 -3 127 -4 -5 127 -4 -7 -128 -6 -->
</graph>
