<?xml version="1.0" encoding="UTF-8"?>
<graph name="TensorFlow_Lite_Frontend_IR" version="1" opset="27">
  <input name="x0" type="float32" shape="12 4"/>
  <constant name="arith.constant2" type="int32" shape="2">0 0</constant>
  <constant name="arith.constant3" type="int32" shape="2">0 1</constant>
  <constant name="arith.constant4" type="int32" shape="2">1 1</constant>
  <constant name="Constant_92802" type="float32" shape="1">0</constant>
  <constant name="Constant_92967" type="int64" shape="1">-1</constant>
  <constant name="Constant_88259" type="int32" shape="">0</constant>
  <constant name="Unsqueeze_88265" type="int32" shape="1">0</constant>
  <constant name="sub/x" type="int32" shape="">12</constant>
  <constant name="Constant_88264" type="int64" shape="">0</constant>
  <constant name="Constant_88268" type="int64" shape="">0</constant>
  <constant name="Unsqueeze_88270" type="int32" shape="1 2">1 0</constant>
  <constant name="Constant_88275" type="int32" shape="">0</constant>
  <constant name="Constant_88274" type="int32" shape="">1</constant>
  <constant name="Constant_88276" type="int32" shape="">1</constant>
  <constant name="Constant_88272" type="float32" shape="">0</constant>
  <node op="openvino.StridedSlice" name="0" inputs="x0 arith.constant2 arith.constant3 arith.constant4" outputs="strided_slice" begin_mask="1, 0" end_mask="1, 0" new_axis_mask="0, 0" shrink_axis_mask="0, 1" ellipsis_mask="0, 0"/>
  <node op="openvino.Greater" name="1" inputs="strided_slice Constant_92802" outputs="Greater" auto_broadcast="numpy"/>
  <node op="openvino.NonZero" name="NonZero_88255" opset="3" inputs="Greater" outputs="NonZero_88255" output_type="int64"/>
  <node op="openvino.Reshape" name="3" inputs="NonZero_88255 Constant_92967" outputs="boolean_mask/Squeeze1" special_zero="0"/>
  <node op="openvino.Gather" name="4" opset="8" inputs="x0 boolean_mask/Squeeze1 Constant_88259" outputs="boolean_mask/GatherV2" batch_dims="0"/>
  <node op="openvino.Shape" name="ShapeOf_91964" opset="3" inputs="boolean_mask/Squeeze1" outputs="ShapeOf_91964" output_type="int32"/>
  <node op="openvino.Squeeze" name="Squeeze_92980" inputs="ShapeOf_91964" outputs="strided_slice_2"/>
  <node op="openvino.Sub" name="7" inputs="sub/x strided_slice_2" outputs="sub" auto_broadcast="numpy"/>
  <node op="openvino.Unsqueeze" name="Unsqueeze_88266" inputs="sub Constant_88264" outputs="Unsqueeze_88266"/>
  <node op="openvino.Concat" name="8" inputs="Unsqueeze_88265 Unsqueeze_88266" outputs="Pad/paddings/0" axis="0"/>
  <node op="openvino.Unsqueeze" name="Unsqueeze_88269" inputs="Pad/paddings/0 Constant_88268" outputs="Unsqueeze_88269"/>
  <node op="openvino.Concat" name="9" inputs="Unsqueeze_88269 Unsqueeze_88270" outputs="Pad/paddings" axis="0"/>
  <node op="openvino.Cast" name="Convert_88273" inputs="Pad/paddings" outputs="Convert_88273" destination_type="int64"/>
  <node op="openvino.Gather" name="Gather_88277" opset="8" inputs="Convert_88273 Constant_88275 Constant_88274" outputs="Gather_88277" batch_dims="0"/>
  <node op="openvino.Gather" name="Gather_88278" opset="8" inputs="Convert_88273 Constant_88276 Constant_88274" outputs="Gather_88278" batch_dims="0"/>
  <node op="openvino.Pad" name="10" inputs="boolean_mask/GatherV2 Gather_88277 Gather_88278 Constant_88272" outputs="y0" pad_mode="constant"/>
  <output name="y0"/>
  <!-- input x0 [12 4]: -1.5207515 0.6501107 -0.21310309 0.53257245 0.26569542 1.0096009 -1.625715 -0.547863 0.25099406 0.23446953 -0.94813937 -0.5271589 -0.5858428 0.04467917 0.70056427 -0.2754685 -0.15305406 -2.0941775 -1.0611035 1.85298 -1.7147076 1.3643918 -0.2978918 -1.9632018 1.4576846 1.284069 -0.5032482 0.86727697 -0.35589454 0.050926276 0.1662695 -0.23101056 0.52437264 0.385749 -0.5228849 0.29599315 -0.5205875 0.13381866 -0.4968696 0.09729067 1.6006459 -0.65389144 -1.463127 1.5941454 0.2924444 -0.6506142 -0.24964993 -0.91375107 -->
  <!-- output y0 [12 5]: 0 0.2657 1.0096 -1.6257 -0.54786 0 0.25099 0.23447 -0.94814 -0.52716 0 1.4577 1.2841 -0.50325 0.86728 0 0.52437 0.38575 -0.52288 0.29599 0 1.6006 -0.65389 -1.4631 1.5941 0 0.29244 -0.65061 -0.24965 -0.91375 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 -->
  <!-- input x0 [12 4]: 0.93784386 0.71333903 0.62857234 0.22020343 -2.0500417 -1.1869783 0.2844003 -2.654949 -0.07925562 -1.0253124 0.6332937 -0.19660138 1.0589181 0.33765468 0.11374875 -0.97333956 0.6277086 2.3792827 -1.7104445 -1.0237345 1.6640927 0.5117912 -0.2959296 0.7819784 0.3324921 -0.6526219 -0.6682909 0.8552753 0.34330472 1.0776825 0.65378076 -0.6139953 1.5241162 -0.92316294 -0.45329508 -0.78278214 -1.4011801 0.62259364 -1.0528532 -0.68422484 0.9427729 0.86521316 -0.6214242 -1.3080394 -0.10425365 -1.5978659 -1.0104243 -0.3877763 -->
  <!-- output y0 [12 5]: 0 0.93784 0.71334 0.62857 0.2202 0 1.0589 0.33765 0.11375 -0.97334 0 0.62771 2.3793 -1.7104 -1.0237 0 1.6641 0.51179 -0.29593 0.78198 0 0.33249 -0.65262 -0.66829 0.85528 0 0.3433 1.0777 0.65378 -0.614 0 1.5241 -0.92316 -0.4533 -0.78278 0 0.94277 0.86521 -0.62142 -1.308 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 -->
</graph>
