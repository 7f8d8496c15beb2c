<?xml version="1.0" encoding="UTF-8"?>
<graph name="main" version="1" opset="27">
  <input name="x0" type="float32" shape="12 4"/>
  <constant name="arith.constant" type="int32" shape="2">0 0</constant>
  <constant name="arith.constant1" type="int32" shape="2">0 1</constant>
  <constant name="arith.constant2" type="int32" shape="2">1 1</constant>
  <constant name="Greater/y" type="float32" shape="">0</constant>
  <constant name="boolean_mask/Squeeze" type="int32" shape="1">-1</constant>
  <constant name="arith.constant3" type="int32" shape="2">0 2</constant>
  <constant name="add_1/y" type="float32" shape="">1</constant>
  <constant name="non_max_suppression/NonMaxSuppressionV3/max_output_size" type="int32" shape="">5</constant>
  <constant name="non_max_suppression/iou_threshold" type="float32" shape="">0.2</constant>
  <constant name="non_max_suppression/score_threshold" type="float32" shape="">-3.4028235e+38</constant>
  <node op="tflite.StridedSlice" inputs="x0 arith.constant arith.constant1 arith.constant2" outputs="strided_slice" begin_mask="1" end_mask="1" ellipsis_mask="0" new_axis_mask="0" shrink_axis_mask="2" offset="0">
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
  <node op="tflite.StridedSlice" inputs="boolean_mask/GatherV2 arith.constant arith.constant3 arith.constant2" outputs="strided_slice_1" begin_mask="3" end_mask="1" ellipsis_mask="0" new_axis_mask="0" shrink_axis_mask="0" offset="0">
    <result name="strided_slice_1" type="float32"/>
  </node>
  <node op="tflite.StridedSlice" inputs="boolean_mask/GatherV2 arith.constant3 arith.constant arith.constant2" outputs="strided_slice_3" begin_mask="1" end_mask="3" ellipsis_mask="0" new_axis_mask="0" shrink_axis_mask="0" offset="0">
    <result name="strided_slice_3" type="float32"/>
  </node>
  <node op="tflite.Abs" inputs="strided_slice_3" outputs="Abs">
    <result name="Abs" type="float32"/>
  </node>
  <node op="tflite.Add" inputs="strided_slice_1 Abs" outputs="add" activation="none" power_of_two="1">
    <result name="add" type="float32"/>
  </node>
  <node op="tflite.Add" inputs="add add_1/y" outputs="add_1" activation="none" power_of_two="1">
    <result name="add_1" type="float32"/>
  </node>
  <node op="tflite.Concat" inputs="strided_slice_1 add_1" outputs="concat" axis="1" activation="none">
    <result name="concat" type="float32"/>
  </node>
  <node op="tflite.StridedSlice" inputs="boolean_mask/GatherV2 arith.constant1 arith.constant3 arith.constant2" outputs="strided_slice_4" begin_mask="1" end_mask="1" ellipsis_mask="0" new_axis_mask="0" shrink_axis_mask="2" offset="0">
    <result name="strided_slice_4" type="float32"/>
  </node>
  <node op="tflite.NonMaxSuppression" inputs="concat strided_slice_4 non_max_suppression/NonMaxSuppressionV3/max_output_size non_max_suppression/iou_threshold non_max_suppression/score_threshold" outputs="non_max_suppression/NonMaxSuppressionV3 non_max_suppression/NonMaxSuppressionV31">
    <result name="non_max_suppression/NonMaxSuppressionV3" type="int32"/>
    <result name="non_max_suppression/NonMaxSuppressionV31" type="int32"/>
  </node>
  <node op="tflite.Gather" inputs="concat non_max_suppression/NonMaxSuppressionV3" outputs="y0" axis="0" batch_dims="0">
    <result name="y0" type="float32"/>
  </node>
  <output name="y0"/>
  <!-- input x0 [12 4]: -0.98847365 -0.4809367 -0.6043046 -0.45216614 0.4033624 0.59983766 -0.5059605 1.3317038 -0.27163735 -0.115887776 -0.8899123 0.6679753 0.7457116 0.0028033694 -2.15301 -0.24385136 0.59327406 -0.41728535 -0.09672805 0.5125562 -1.8193921 0.79470617 -1.8936985 0.09553976 0.5749597 -0.5019481 0.4671493 0.49385995 -0.5317321 -0.42437857 0.80389255 0.30647334 0.6004891 0.41083616 -0.56932884 -1.0569695 -1.0213835 -1.3359501 -2.0088136 -0.59002453 -0.90081406 0.06433315 -0.22828355 0.37314907 1.1258303 -0.98093086 -0.25024316 -0.38073602 -->
  <!-- output y0 [5 4]: 0.40336 0.59984 1.9093 2.9315 0.74571 0.0028034 3.8987 1.2467 1.1258 -0.98093 2.3761 0.39981 0.40336 0.59984 1.9093 2.9315 0.40336 0.59984 1.9093 2.9315 -->
  <!-- input x0 [12 4]: -0.8735687 -1.1930087 0.0596487 0.26355985 -0.27727836 0.56235653 0.31180945 1.0116632 0.0432626 0.15319186 1.1207956 -0.43161574 0.46204764 0.99534494 0.9026614 0.83184355 0.6250779 -0.28210926 0.98443985 -0.5028698 -0.42015883 -0.21233103 0.5420585 1.6095068 1.3212872 1.2743907 0.69182783 0.1555987 -0.86749613 -0.5831598 0.1398613 1.7071801 0.57861423 0.37289533 0.5815974 -1.3402208 -0.66017884 0.5164953 1.0236219 -0.59307367 0.55897915 -1.8823858 0.5044418 1.4276658 -0.2000417 -0.61501193 2.675446 0.04964534 -->
  <!-- output y0 [5 4]: 1.3213 1.2744 3.0131 2.43 0.043263 0.15319 2.1641 1.5848 0.55898 -1.8824 2.0634 0.54528 0.043263 0.15319 2.1641 1.5848 0.043263 0.15319 2.1641 1.5848 -->
</graph>
