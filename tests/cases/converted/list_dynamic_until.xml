<?xml version="1.0" encoding="UTF-8"?>
<graph name="main" version="1" opset="27">
  <input name="x0" type="float32" shape="5 3"/>
  <constant name="arith.constant2" type="int32" shape="">-1</constant>
  <constant name="arith.constant1" type="int32" shape="">0</constant>
  <parameter name="zeros" type="float32" shape="3">0 0 0</parameter>
  <constant name="arith.constant" type="int32" shape="1">3</constant>
  <node op="tflite.FlexTensorListReserve" inputs="arith.constant2 arith.constant1" outputs="TensorArrayV2"/>
  <node op="tflite.While" inputs="arith.constant1 arith.constant1 zeros TensorArrayV2 x0" outputs="while while1 while2 while3 while4">
    <graph as="condition" name="condition">
      <input name="while_cond_arg0" type="int32"/>
      <input name="while_cond_arg1" type="int32"/>
      <input name="while_cond_arg2" type="float32"/>
      <input name="while_cond_arg3"/>
      <input name="while_cond_arg4" type="float32"/>
      <constant name="while/Less/y" type="int32" shape="">5</constant>
      <constant name="arith.constant3" type="int32" shape="1">0</constant>
      <constant name="arith.constant4" type="int32" shape="1">1</constant>
      <constant name="while/Less_1/y" type="float32" shape="">1.5</constant>
      <node op="tflite.Less" inputs="while_cond_arg1 while/Less/y" outputs="while/Less">
        <result name="while/Less" type="bool"/>
      </node>
      <node op="tflite.StridedSlice" inputs="while_cond_arg2 arith.constant3 arith.constant4 arith.constant4" outputs="while/strided_slice" begin_mask="0" end_mask="0" ellipsis_mask="0" new_axis_mask="0" shrink_axis_mask="1" offset="0">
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
      <constant name="arith.constant5" type="int32" shape="">1</constant>
      <constant name="arith.constant6" type="int32" shape="1">1</constant>
      <node op="tflite.Add" inputs="while_body_arg1 arith.constant5" outputs="while/add" activation="none" power_of_two="1">
        <result name="while/add" type="int32"/>
      </node>
      <node op="tflite.Reshape" inputs="while/add arith.constant6" outputs="while/strided_slice/stack_1">
        <result name="while/strided_slice/stack_1" type="int32"/>
      </node>
      <node op="tflite.Reshape" inputs="while_body_arg1 arith.constant6" outputs="while/strided_slice/stack">
        <result name="while/strided_slice/stack" type="int32"/>
      </node>
      <node op="tflite.StridedSlice" inputs="while_body_arg4 while/strided_slice/stack while/strided_slice/stack_1 arith.constant6" outputs="while/strided_slice1" begin_mask="0" end_mask="0" ellipsis_mask="0" new_axis_mask="0" shrink_axis_mask="1" offset="0">
        <result name="while/strided_slice1" type="float32"/>
      </node>
      <node op="tflite.Abs" inputs="while/strided_slice1" outputs="while/Abs">
        <result name="while/Abs" type="float32"/>
      </node>
      <node op="tflite.Add" inputs="while_body_arg2 while/Abs" outputs="while/add_2" activation="none" power_of_two="1">
        <result name="while/add_2" type="float32"/>
      </node>
      <node op="tflite.FlexTensorListSetItem" inputs="while_body_arg3 while_body_arg1 while/add_2" outputs="while/TensorArrayV2Write/TensorListSetItem"/>
      <node op="tflite.Add" inputs="while_body_arg0 arith.constant5" outputs="while/add_5" activation="none" power_of_two="1">
        <result name="while/add_5" type="int32"/>
      </node>
      <output name="while/add_5"/>
      <output name="while/add"/>
      <output name="while/add_2"/>
      <output name="while/TensorArrayV2Write/TensorListSetItem"/>
      <output name="while_body_arg4"/>
    </graph>
    <result name="while" type="int32"/>
    <result name="while1" type="int32"/>
    <result name="while2" type="float32"/>
    <result name="while4" type="float32"/>
  </node>
  <node op="tflite.FlexTensorListStack" inputs="while3 arith.constant" outputs="y0">
    <result name="y0" type="float32"/>
  </node>
  <output name="y0"/>
  <!-- input x0 [5 3]: -1.2826493 -0.5856578 -0.47258767 0.58633727 -0.6635352 -0.61341786 -1.6051494 0.7293494 0.80613935 -0.47637674 0.16333994 -1.2926462 -0.47181314 1.3779509 0.13573073 -->
  <!-- output y0 [2 3]: 1.2826 0.58566 0.47259 1.869 1.2492 1.086 -->
  <!-- input x0 [5 3]: 2.3103635 -0.78719276 0.5802844 -0.19550583 0.56581783 -0.0072113597 -0.5611981 -0.8676168 3.0660367 -0.07734506 -2.0166607 -0.6486006 0.6780397 -0.5000084 1.3604462 -->
  <!-- output y0 [1 3]: 2.3104 0.78719 0.58028 -->
</graph>
