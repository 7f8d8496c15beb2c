<?xml version="1.0" encoding="UTF-8"?>
<graph name="main" version="1" opset="27">
  <input name="x0" type="float32" shape="12 4"/>
  <constant name="arith.constant1" type="int32" shape="2">0 0</constant>
  <constant name="arith.constant2" type="int32" shape="2">0 1</constant>
  <constant name="arith.constant3" type="int32" shape="2">1 1</constant>
  <constant name="arith.constant" type="float32" shape="">0</constant>
  <constant name="boolean_mask/Squeeze" type="int32" shape="1">-1</constant>
  <constant name="ArgMax/dimension" type="int32" shape="">1</constant>
  <constant name="arith.constant4" type="int32" shape="1">0</constant>
  <constant name="arith.constant5" type="int32" shape="1">1</constant>
  <node op="tflite.StridedSlice" inputs="x0 arith.constant1 arith.constant2 arith.constant3" outputs="strided_slice" begin_mask="1" end_mask="1" ellipsis_mask="0" new_axis_mask="0" shrink_axis_mask="2" offset="0">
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
  <node op="tflite.ArgMax" inputs="boolean_mask/GatherV2 ArgMax/dimension" outputs="ArgMax">
    <result name="ArgMax" type="int64"/>
  </node>
  <node op="tflite.Cast" inputs="ArgMax" outputs="Cast">
    <result name="Cast" type="int32"/>
  </node>
  <node op="tflite.Shape" inputs="boolean_mask/GatherV2" outputs="Shape">
    <result name="Shape" type="int32"/>
  </node>
  <node op="tflite.StridedSlice" inputs="Shape arith.constant4 arith.constant5 arith.constant5" outputs="strided_slice_2" begin_mask="0" end_mask="0" ellipsis_mask="0" new_axis_mask="0" shrink_axis_mask="1" offset="0">
    <result name="strided_slice_2" type="int32"/>
  </node>
  <node op="tflite.Add" inputs="Cast strided_slice_2" outputs="y0" activation="none" power_of_two="1">
    <result name="y0" type="int32"/>
  </node>
  <output name="y0"/>
  <!-- input x0 [12 4]: 1.1625797 1.2913218 0.3439705 -1.42565 -0.10117579 -0.26831847 0.36835915 0.987746 0.6620409 2.1216166 0.66105086 -0.38881752 1.6299796 -0.31452808 0.2818635 0.18077792 -2.2932312 0.27681994 0.28943995 -0.20970505 -0.14128697 -1.2844034 0.08246331 1.5029255 -0.17726956 -0.5221258 -0.6077289 2.017088 -1.3552434 0.8449498 0.1114118 1.9208964 1.3112655 -0.08831803 -1.5414686 1.4296398 1.4580437 -1.104902 0.7452335 -0.8007665 -0.7761903 -1.6093134 0.93290526 0.27112842 0.49449974 1.452475 0.66862464 0.5845628 -->
  <!-- output y0 [6]: 7 7 6 9 6 7 -->
  <!-- input x0 [12 4]: 0.7492739 -1.0645719 -0.034465134 -1.2062615 -0.89991313 -0.0918165 1.0618876 2.058214 -1.0851932 0.17333041 -0.07091044 0.5272356 0.58240986 0.36242115 -0.96717656 0.39467543 0.8923267 -0.51339084 1.9781649 -0.23491319 -0.6338602 0.29637903 -0.2575895 -1.3671728 -0.026156787 1.5957024 2.0025322 -0.56704146 0.9052746 0.13252945 0.28388664 1.2673712 0.8520715 0.15432042 -0.92874426 -1.1239809 -0.06401811 0.32361332 0.5031719 0.78196937 0.9795851 -2.4030766 0.90344036 -1.0474478 1.1140686 0.33664432 0.6305598 -0.54092574 -->
  <!-- output y0 [7]: 7 7 9 10 7 7 7 -->
</graph>
