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
      <node op="tflite.Less" inputs="while_cond_arg1 while/Less/y" outputs="while/Less">
        <result name="while/Less" type="bool"/>
      </node>
      <output name="while/Less"/>
    </graph>
    <graph as="body" name="body">
      <input name="while_body_arg0" type="int32"/>
      <input name="while_body_arg1" type="int32"/>
      <input name="while_body_arg2" type="float32"/>
      <input name="while_body_arg3"/>
      <input name="while_body_arg4" type="float32"/>
      <constant name="arith.constant3" type="int32" shape="">1</constant>
      <constant name="arith.constant4" type="int32" shape="1">1</constant>
      <node op="tflite.Add" inputs="while_body_arg1 arith.constant3" outputs="while/add" activation="none" power_of_two="1">
        <result name="while/add" type="int32"/>
      </node>
      <node op="tflite.Reshape" inputs="while/add arith.constant4" outputs="while/strided_slice/stack_1">
        <result name="while/strided_slice/stack_1" type="int32"/>
      </node>
      <node op="tflite.Reshape" inputs="while_body_arg1 arith.constant4" outputs="while/strided_slice/stack">
        <result name="while/strided_slice/stack" type="int32"/>
      </node>
      <node op="tflite.StridedSlice" inputs="while_body_arg4 while/strided_slice/stack while/strided_slice/stack_1 arith.constant4" outputs="while/strided_slice" begin_mask="0" end_mask="0" ellipsis_mask="0" new_axis_mask="0" shrink_axis_mask="1" offset="0">
        <result name="while/strided_slice" type="float32"/>
      </node>
      <node op="tflite.Abs" inputs="while/strided_slice" outputs="while/Abs">
        <result name="while/Abs" type="float32"/>
      </node>
      <node op="tflite.Add" inputs="while_body_arg2 while/Abs" outputs="while/add_2" activation="none" power_of_two="1">
        <result name="while/add_2" type="float32"/>
      </node>
      <node op="tflite.FlexTensorListSetItem" inputs="while_body_arg3 while_body_arg1 while/add_2" outputs="while/TensorArrayV2Write/TensorListSetItem"/>
      <node op="tflite.Add" inputs="while_body_arg0 arith.constant3" outputs="while/add_5" activation="none" power_of_two="1">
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
  <!-- input x0 [5 3]: 1.4022648 1.1501657 -2.365304 1.2286837 0.33962 0.42377135 0.3712274 0.38275716 0.31941423 -0.3589133 -1.9016353 -0.108914725 -0.80373186 1.0801634 -0.2887665 -->
  <!-- output y0 [5 3]: 1.4023 1.1502 2.3653 2.6309 1.4898 2.7891 3.0022 1.8725 3.1085 3.3611 3.7742 3.2174 4.1648 4.8543 3.5062 -->
  <!-- input x0 [5 3]: 0.08347536 -0.849606 -0.51062244 -0.011533062 -1.4853752 0.3006851 -0.106072254 -1.1857198 -2.398233 0.5130521 -0.29758403 -0.53000844 -0.23615463 1.816476 -0.04980097 -->
  <!-- output y0 [5 3]: 0.083475 0.84961 0.51062 0.095008 2.335 0.81131 0.20108 3.5207 3.2095 0.71413 3.8183 3.7395 0.95029 5.6348 3.7893 -->
</graph>
