<?xml version="1.0" encoding="UTF-8"?>
<graph name="main" version="1" opset="27">
  <input name="x0" type="float32" shape="12 4"/>
  <constant name="arith.constant3" type="int32" shape="2">0 0</constant>
  <constant name="arith.constant4" type="int32" shape="2">0 1</constant>
  <constant name="arith.constant5" type="int32" shape="2">1 1</constant>
  <constant name="arith.constant" type="float32" shape="">0</constant>
  <constant name="boolean_mask/Squeeze" type="int32" shape="1">-1</constant>
  <constant name="arith.constant6" type="int32" shape="1">0</constant>
  <constant name="arith.constant7" type="int32" shape="1">1</constant>
  <constant name="arith.constant1" type="int32" shape="">0</constant>
  <constant name="arith.constant2" type="int32" shape="">1</constant>
  <node op="tflite.StridedSlice" inputs="x0 arith.constant3 arith.constant4 arith.constant5" outputs="strided_slice" begin_mask="1" end_mask="1" ellipsis_mask="0" new_axis_mask="0" shrink_axis_mask="2" offset="0">
    <result name="strided_slice" type="float32"/>
  </node>
  <node op="tflite.Greater" inputs="strided_slice arith.constant" outputs="Greater">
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
  <node op="tflite.Shape" inputs="boolean_mask/GatherV2" outputs="Shape">
    <result name="Shape" type="int32"/>
  </node>
  <node op="tflite.StridedSlice" inputs="Shape arith.constant6 arith.constant7 arith.constant7" outputs="strided_slice_1" begin_mask="0" end_mask="0" ellipsis_mask="0" new_axis_mask="0" shrink_axis_mask="1" offset="0">
    <result name="strided_slice_1" type="int32"/>
  </node>
  <node op="tflite.Range" inputs="arith.constant1 strided_slice_1 arith.constant2" outputs="range">
    <result name="range" type="int32"/>
  </node>
  <node op="tflite.StridedSlice" inputs="Shape arith.constant6 arith.constant7 arith.constant7" outputs="strided_slice_3" begin_mask="1" end_mask="0" ellipsis_mask="0" new_axis_mask="0" shrink_axis_mask="0" offset="0">
    <result name="strided_slice_3" type="int32"/>
  </node>
  <node op="tflite.Fill" inputs="strided_slice_3 arith.constant2" outputs="ones">
    <result name="ones" type="int32"/>
  </node>
  <node op="tflite.Add" inputs="range ones" outputs="y0" activation="none" power_of_two="1">
    <result name="y0" type="int32"/>
  </node>
  <output name="y0"/>
  <!-- input x0 [12 4]: -2.0319417 0.22480288 -1.2818532 -1.6626029 -0.94264287 0.32608038 -1.1133677 -1.4012585 -0.37976155 0.40461063 -0.6963783 -1.3064364 -2.1726925 -0.7762025 0.84430844 1.0020902 0.78981143 -0.17529124 0.12935138 1.2677034 -0.86867744 0.36407557 -1.8708963 0.68229765 -0.45104304 -1.1556314 0.77283394 -1.1112349 -0.8672817 1.5368184 -1.046025 -0.656005 -0.6832545 0.78480095 -1.8359118 1.2503957 -0.24335386 -0.31686637 -0.8966814 -0.14545132 1.4703935 0.21285239 -0.9325402 -0.34735516 0.5344531 0.08532507 -0.2573106 0.6045729 -->
  <!-- output y0 [3]: 1 2 3 -->
  <!-- input x0 [12 4]: 0.3610867 -1.077716 -1.9149164 0.5004882 1.8574442 -0.8207314 -0.14101171 1.3540814 1.7396339 0.06523589 1.2497252 0.75063396 -0.55581576 -2.0188117 -0.9094276 0.36922932 0.41925484 -0.50224453 -0.85769993 -1.6003052 -1.6803337 -0.12212012 -1.574734 -0.01510599 -0.79798084 -0.42616454 2.1253676 0.04826253 -0.34355292 -0.17333584 -1.4736573 1.3391492 0.8478164 -0.5319951 0.22928818 -0.67157775 0.39628124 -1.3429728 0.26747072 1.5012698 0.44628128 -0.5900894 0.94977 1.950543 0.730934 0.09723401 -0.8022183 0.43563902 -->
  <!-- output y0 [8]: 1 2 3 4 5 6 7 8 -->
</graph>
