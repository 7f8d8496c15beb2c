<?xml version="1.0" encoding="UTF-8"?>
<graph name="main" version="1" opset="27">
  <input name="x0" type="float32" shape="5 3"/>
  <constant name="arith.constant4" type="int32" shape="1">3</constant>
  <constant name="arith.constant5" type="int32" shape="">-1</constant>
  <constant name="arith.constant2" type="int32" shape="2">4 0</constant>
  <constant name="arith.constant1" type="int32" shape="2">5 3</constant>
  <constant name="arith.constant" type="int32" shape="2">1 1</constant>
  <constant name="arith.constant3" type="int32" shape="">0</constant>
  <parameter name="zeros" type="float32" shape="3">0 0 0</parameter>
  <node op="tflite.FlexEmptyTensorList" inputs="arith.constant4 arith.constant5" outputs="EmptyTensorList"/>
  <node op="tflite.StridedSlice" inputs="x0 arith.constant2 arith.constant1 arith.constant" outputs="strided_slice" begin_mask="2" end_mask="2" ellipsis_mask="0" new_axis_mask="0" shrink_axis_mask="1" offset="0">
    <result name="strided_slice" type="float32"/>
  </node>
  <node op="tflite.FlexTensorListPushBack" inputs="EmptyTensorList strided_slice" outputs="TensorListPushBack"/>
  <node op="tflite.While" inputs="arith.constant3 arith.constant3 zeros TensorListPushBack x0" outputs="while while1 while2 while3 while4">
    <graph as="condition" name="condition">
      <input name="while_cond_arg0" type="int32"/>
      <input name="while_cond_arg1" type="int32"/>
      <input name="while_cond_arg2" type="float32"/>
      <input name="while_cond_arg3"/>
      <input name="while_cond_arg4" type="float32"/>
      <constant name="while/Less/y" type="int32" shape="">5</constant>
      <constant name="arith.constant7" type="int32" shape="1">0</constant>
      <constant name="arith.constant6" type="int32" shape="1">1</constant>
      <constant name="while/Less_1/y" type="float32" shape="">1.5</constant>
      <node op="tflite.Less" inputs="while_cond_arg1 while/Less/y" outputs="while/Less">
        <result name="while/Less" type="bool"/>
      </node>
      <node op="tflite.StridedSlice" inputs="while_cond_arg2 arith.constant7 arith.constant6 arith.constant6" outputs="while/strided_slice" begin_mask="0" end_mask="0" ellipsis_mask="0" new_axis_mask="0" shrink_axis_mask="1" offset="0">
        <result name="while/strided_slice" type="float32"/>
      </node>
      <node op="tflite.Less" inputs="while/strided_slice while/Less_1/y" outputs="while/Less_1">
        <result name="while/Less_1" type="bool"/>
      </node>
      <node op="tflite.And" inputs="while/Less while/Less_1" outputs="while/LogicalAnd">
        <result name="while/LogicalAnd" type="bool"/>
      </node>
      <output name="while/LogicalAnd"/>
    </graph>
    <graph as="body" name="body">
      <input name="while_body_arg0" type="int32"/>
      <input name="while_body_arg1" type="int32"/>
      <input name="while_body_arg2" type="float32"/>
      <input name="while_body_arg3"/>
      <input name="while_body_arg4" type="float32"/>
      <constant name="arith.constant9" type="int32" shape="">1</constant>
      <constant name="arith.constant8" type="int32" shape="1">1</constant>
      <node op="tflite.Add" inputs="while_body_arg1 arith.constant9" outputs="while/add" activation="none" power_of_two="1">
        <result name="while/add" type="int32"/>
      </node>
      <node op="tflite.Reshape" inputs="while/add arith.constant8" outputs="while/strided_slice/stack_1">
        <result name="while/strided_slice/stack_1" type="int32"/>
      </node>
      <node op="tflite.Reshape" inputs="while_body_arg1 arith.constant8" outputs="while/strided_slice/stack">
        <result name="while/strided_slice/stack" type="int32"/>
      </node>
      <node op="tflite.StridedSlice" inputs="while_body_arg4 while/strided_slice/stack while/strided_slice/stack_1 arith.constant8" outputs="while/strided_slice1" begin_mask="0" end_mask="0" ellipsis_mask="0" new_axis_mask="0" shrink_axis_mask="1" offset="0">
        <result name="while/strided_slice1" type="float32"/>
      </node>
      <node op="tflite.Abs" inputs="while/strided_slice1" outputs="while/Abs">
        <result name="while/Abs" type="float32"/>
      </node>
      <node op="tflite.Add" inputs="while_body_arg2 while/Abs" outputs="while/add_2" activation="none" power_of_two="1">
        <result name="while/add_2" type="float32"/>
      </node>
      <node op="tflite.Neg" inputs="while/add_2" outputs="while/Neg">
        <result name="while/Neg" type="float32"/>
      </node>
      <node op="tflite.FlexTensorListPushBack" inputs="while_body_arg3 while/add_2" outputs="while/TensorListPushBack"/>
      <node op="tflite.FlexTensorListPushBack" inputs="while/TensorListPushBack while/Neg" outputs="while/TensorListPushBack_1"/>
      <node op="tflite.Add" inputs="while_body_arg0 arith.constant9" outputs="while/add_5" activation="none" power_of_two="1">
        <result name="while/add_5" type="int32"/>
      </node>
      <output name="while/add_5"/>
      <output name="while/add"/>
      <output name="while/add_2"/>
      <output name="while/TensorListPushBack_1"/>
      <output name="while_body_arg4"/>
    </graph>
    <result name="while" type="int32"/>
    <result name="while1" type="int32"/>
    <result name="while2" type="float32"/>
    <result name="while4" type="float32"/>
  </node>
  <node op="tflite.FlexTensorListStack" inputs="while3 arith.constant4" outputs="y0">
    <result name="y0" type="float32"/>
  </node>
  <output name="y0"/>
  <!-- input x0 [5 3]: -0.66152805 0.93505 0.049054615 2.0023925 0.1885192 -0.6331941 -0.3775635 -1.0911461 -1.2776802 0.6304115 0.5811658 1.2945588 -0.75460577 1.6891074 -0.2873877 -->
  <!-- output y0 [5 3]: -0.75461 1.6891 -0.28739 0.66153 0.93505 0.049055 -0.66153 -0.93505 -0.049055 2.6639 1.1236 0.68225 -2.6639 -1.1236 -0.68225 -->
  <!-- input x0 [5 3]: 1.5744083 -0.43278584 -0.7354833 0.24978538 1.0314531 0.16100958 -0.58552885 -1.3412197 -1.4015203 0.50268286 0.989713 -0.16429459 -1.0743649 0.87304217 -1.280394 -->
  <!-- output y0 [3 3]: -1.0744 0.87304 -1.2804 1.5744 0.43279 0.73548 -1.5744 -0.43279 -0.73548 -->
</graph>
