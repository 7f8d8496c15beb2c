<?xml version="1.0" encoding="UTF-8"?>
<graph name="main" version="1" opset="27">
  <input name="x0" type="float32" shape="12 4"/>
  <constant name="arith.constant1" type="int32" shape="2">0 0</constant>
  <constant name="arith.constant2" type="int32" shape="2">0 1</constant>
  <constant name="arith.constant3" type="int32" shape="2">1 1</constant>
  <constant name="arith.constant" type="float32" shape="">0</constant>
  <constant name="boolean_mask/Squeeze" type="int32" shape="1">-1</constant>
  <constant name="arith.constant4" type="int32" shape="2">0 2</constant>
  <constant name="arith.constant5" type="int32" shape="2">0 3</constant>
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
  <node op="tflite.Unpack" inputs="boolean_mask/GatherV2" outputs="unstack unstack1 unstack2 unstack3" axis="1">
    <result name="unstack" type="float32"/>
    <result name="unstack1" type="float32"/>
    <result name="unstack2" type="float32"/>
    <result name="unstack3" type="float32"/>
  </node>
  <node op="tflite.StridedSlice" inputs="boolean_mask/GatherV2 arith.constant4 arith.constant5 arith.constant3" outputs="strided_slice_2" begin_mask="1" end_mask="1" ellipsis_mask="0" new_axis_mask="0" shrink_axis_mask="2" offset="0">
    <result name="strided_slice_2" type="float32"/>
  </node>
  <node op="tflite.Pack" inputs="unstack3 unstack2 unstack1 unstack strided_slice_2" outputs="y0" axis="1">
    <result name="y0" type="float32"/>
  </node>
  <output name="y0"/>
  <!-- input x0 [12 4]: 0.95215374 -0.85804707 -1.2269444 -1.1536815 1.8586742 -1.0544326 -0.23458712 -0.1854783 1.0310602 -1.7383211 -0.03926821 1.2143884 1.1148998 0.40931198 -0.2609391 1.7576834 -1.6719471 0.9809853 0.5081779 0.5910367 0.26580882 0.20518015 0.930788 -1.1530448 -1.246552 0.16245323 0.052150793 0.16366017 1.590433 -0.57930934 0.75131875 0.3844477 2.3665624 -1.4021866 -0.5460071 -0.45679003 1.3206029 -0.8199186 1.657943 1.5981083 0.8656126 0.43737605 -1.5561782 0.1821495 -1.4306717 -0.3626264 0.20310073 -0.3088714 -->
  <!-- output y0 [9 5]: -1.1537 -1.2269 -0.85805 0.95215 -1.2269 -0.18548 -0.23459 -1.0544 1.8587 -0.23459 1.2144 -0.039268 -1.7383 1.0311 -0.039268 1.7577 -0.26094 0.40931 1.1149 -0.26094 -1.153 0.93079 0.20518 0.26581 0.93079 0.38445 0.75132 -0.57931 1.5904 0.75132 -0.45679 -0.54601 -1.4022 2.3666 -0.54601 1.5981 1.6579 -0.81992 1.3206 1.6579 0.18215 -1.5562 0.43738 0.86561 -1.5562 -->
  <!-- input x0 [12 4]: 0.9508056 -0.12917614 -1.5485822 -1.0600573 -1.2739084 -0.3164304 1.2475848 0.50574607 0.33950946 -1.2853814 2.3691638 -0.028263163 2.4169126 -0.86742145 -0.5678465 2.5996616 -1.074994 0.41870582 -0.33820528 -0.81341237 2.1610796 -1.0041311 0.897435 1.1043125 -1.0118015 -1.8972253 -1.7806399 -0.7995835 0.22266467 0.33544213 -0.18904658 -0.10530659 0.97404736 0.76815295 0.37875423 -0.61696714 0.77757275 0.18120968 -0.74783516 -0.5768959 1.2286477 1.845382 -0.52972674 -2.0780683 0.58746374 -0.90326285 0.73249817 -0.37595728 -->
  <!-- output y0 [9 5]: -1.0601 -1.5486 -0.12918 0.95081 -1.5486 -0.028263 2.3692 -1.2854 0.33951 2.3692 2.5997 -0.56785 -0.86742 2.4169 -0.56785 1.1043 0.89744 -1.0041 2.1611 0.89744 -0.10531 -0.18905 0.33544 0.22266 -0.18905 -0.61697 0.37875 0.76815 0.97405 0.37875 -0.5769 -0.74784 0.18121 0.77757 -0.74784 -2.0781 -0.52973 1.8454 1.2286 -0.52973 -0.37596 0.7325 -0.90326 0.58746 0.7325 -->
</graph>
