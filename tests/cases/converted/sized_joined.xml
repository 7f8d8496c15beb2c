<?xml version="1.0" encoding="UTF-8"?>
<graph name="main" version="1" opset="27">
  <input name="x0" type="float32" shape="12 4"/>
  <constant name="arith.constant4" type="int32" shape="2">0 0</constant>
  <constant name="arith.constant5" type="int32" shape="2">0 1</constant>
  <constant name="arith.constant6" type="int32" shape="2">1 1</constant>
  <constant name="Greater/y" type="float32" shape="">0</constant>
  <constant name="boolean_mask/Squeeze" type="int32" shape="1">-1</constant>
  <constant name="split/split_dim" type="int32" shape="">1</constant>
  <constant name="arith.constant7" type="int32" shape="2">2 2</constant>
  <constant name="arith.constant3" type="int32" shape="3">-1 1 2</constant>
  <constant name="arith.constant2" type="int32" shape="3">1 0 0</constant>
  <constant name="arith.constant1" type="int32" shape="3">0 0 2</constant>
  <constant name="arith.constant" type="int32" shape="3">1 1 1</constant>
  <node op="tflite.StridedSlice" inputs="x0 arith.constant4 arith.constant5 arith.constant6" outputs="strided_slice" begin_mask="1" end_mask="1" ellipsis_mask="0" new_axis_mask="0" shrink_axis_mask="2" offset="0">
    <result name="strided_slice" type="float32"/>
  </node>
  <node op="tflite.Greater" inputs="strided_slice Greater/y" outputs="Greater">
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
  <node op="tflite.Split" inputs="split/split_dim boolean_mask/GatherV2" outputs="split split1">
    <result name="split" type="float32"/>
    <result name="split1" type="float32"/>
  </node>
  <node op="tflite.StridedSlice" inputs="x0 arith.constant4 arith.constant7 arith.constant6" outputs="strided_slice_1" begin_mask="3" end_mask="0" ellipsis_mask="0" new_axis_mask="0" shrink_axis_mask="0" offset="0">
    <result name="strided_slice_1" type="float32"/>
  </node>
  <node op="tflite.Concat" inputs="split split1 strided_slice_1" outputs="concat" axis="0" activation="none">
    <result name="concat" type="float32"/>
  </node>
  <node op="tflite.Reshape" inputs="concat arith.constant3" outputs="strided_slice_2">
    <result name="strided_slice_2" type="float32"/>
  </node>
  <node op="tflite.StridedSlice" inputs="strided_slice_2 arith.constant2 arith.constant1 arith.constant" outputs="y0" begin_mask="6" end_mask="7" ellipsis_mask="0" new_axis_mask="0" shrink_axis_mask="0" offset="0">
    <result name="y0" type="float32"/>
  </node>
  <output name="y0"/>
  <!-- input x0 [12 4]: 0.6800155 -0.097593755 0.14949505 -0.025101041 0.82198995 -0.9862445 0.6028427 -1.852403 0.45103297 0.25621283 -0.00037415192 -2.1326094 1.5667241 0.89841115 0.025448333 0.45870733 -0.93938214 0.51227313 1.5600872 -1.1780856 2.6927574 -0.43692896 0.8274079 -0.8261108 0.39040563 -1.2739394 -0.658994 -0.22857729 -0.6558216 -0.24142997 0.97595286 -1.2770852 -1.1957532 0.047059257 -0.5641897 -1.003749 0.1320328 -0.5643669 0.3361402 -0.03976007 -0.20121491 -0.06823996 1.0232404 1.3141044 -0.1596043 -1.0299675 -1.5112916 -2.2335782 -->
  <!-- output y0 [15 1 2]: 0.82199 -0.98624 0.45103 0.25621 1.5667 0.89841 2.6928 -0.43693 0.39041 -1.2739 0.13203 -0.56437 0.1495 -0.025101 0.60284 -1.8524 -0.00037415 -2.1326 0.025448 0.45871 0.82741 -0.82611 -0.65899 -0.22858 0.33614 -0.03976 0.68002 -0.097594 0.82199 -0.98624 -->
  <!-- input x0 [12 4]: -1.1759559 -0.8523197 -0.05253555 -1.8805388 1.4296912 1.0635557 1.2451704 -0.5128902 0.24400125 -0.94736433 1.5498096 -1.2130251 -0.5136253 1.4234159 2.4898121 -0.09172648 -0.41423422 -2.507132 1.710452 0.30818218 -1.8839408 0.8713569 0.6138813 -0.35439962 -0.55783635 0.7301253 0.23394534 0.48683363 1.2264948 1.19319 0.7605131 0.5852847 -1.2781848 -1.1154592 0.8185227 0.6472028 0.51818174 0.8403472 -0.55400336 0.5649234 -0.988881 0.06238014 0.92932594 -0.67686445 1.9529079 1.1340795 1.3721071 -0.2111564 -->
  <!-- output y0 [11 1 2]: 0.244 -0.94736 1.2265 1.1932 0.51818 0.84035 1.9529 1.1341 1.2452 -0.51289 1.5498 -1.213 0.76051 0.58528 -0.554 0.56492 1.3721 -0.21116 -1.176 -0.85232 1.4297 1.0636 -->
</graph>
