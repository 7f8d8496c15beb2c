<?xml version="1.0" encoding="UTF-8"?>
<graph name="main" version="1" opset="27">
  <input name="x0" type="float32" shape="5 3"/>
  <constant name="arith.constant1" type="int32" shape="">-1</constant>
  <constant name="TensorArrayV2/num_elements" type="int32" shape="">5</constant>
  <constant name="arith.constant" type="int32" shape="">0</constant>
  <parameter name="zeros" type="float32" shape="3">0 0 0</parameter>
  <constant name="TensorListConcatV2/element_shape" type="int32" shape="1">-1</constant>
  <constant name="Const_1" type="int64" shape="0"/>
  <node op="tflite.FlexTensorListReserve" inputs="arith.constant1 TensorArrayV2/num_elements" outputs="TensorArrayV2"/>
  <node op="tflite.While" inputs="arith.constant arith.constant zeros TensorArrayV2 x0" outputs="while while1 while2 while3 while4">
    <graph as="condition" name="condition">
      <input name="while_cond_arg0" type="int32"/>
      <input name="while_cond_arg1" type="int32"/>
      <input name="while_cond_arg2" type="float32"/>
      <input name="while_cond_arg3"/>
      <input name="while_cond_arg4" type="float32"/>
      <constant name="TensorArrayV2/num_elements1" type="int32" shape="">5</constant>
      <node op="tflite.Less" inputs="while_cond_arg1 TensorArrayV2/num_elements1" outputs="while/Less">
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
      <constant name="arith.constant2" type="int32" shape="">1</constant>
      <constant name="arith.constant3" type="int32" shape="1">1</constant>
      <node op="tflite.Add" inputs="while_body_arg1 arith.constant2" outputs="while/add" activation="none" power_of_two="1">
        <result name="while/add" type="int32"/>
      </node>
      <node op="tflite.Reshape" inputs="while/add arith.constant3" outputs="while/strided_slice/stack_1">
        <result name="while/strided_slice/stack_1" type="int32"/>
      </node>
      <node op="tflite.Reshape" inputs="while_body_arg1 arith.constant3" outputs="while/strided_slice/stack">
        <result name="while/strided_slice/stack" type="int32"/>
      </node>
      <node op="tflite.StridedSlice" inputs="while_body_arg4 while/strided_slice/stack while/strided_slice/stack_1 arith.constant3" outputs="while/strided_slice" begin_mask="0" end_mask="0" ellipsis_mask="0" new_axis_mask="0" shrink_axis_mask="1" offset="0">
        <result name="while/strided_slice" type="float32"/>
      </node>
      <node op="tflite.Abs" inputs="while/strided_slice" outputs="while/Abs">
        <result name="while/Abs" type="float32"/>
      </node>
      <node op="tflite.Add" inputs="while_body_arg2 while/Abs" outputs="while/add_2" activation="none" power_of_two="1">
        <result name="while/add_2" type="float32"/>
      </node>
      <node op="tflite.FlexTensorListSetItem" inputs="while_body_arg3 while_body_arg1 while/add_2" outputs="while/TensorArrayV2Write/TensorListSetItem"/>
      <node op="tflite.Add" inputs="while_body_arg0 arith.constant2" outputs="while/add_5" activation="none" power_of_two="1">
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
  <node op="tflite.FlexTensorListConcatV2" inputs="while3 TensorListConcatV2/element_shape Const_1" outputs="y0 TensorListConcatV2">
    <result name="y0" type="float32"/>
    <result name="TensorListConcatV2" type="int64"/>
  </node>
  <output name="y0"/>
  <!-- input x0 [5 3]: -0.6676873 0.16324401 -0.83075196 2.345808 -0.7041396 -0.45307446 -1.065838 -0.34612128 -0.0058760266 0.7677891 -0.6104866 -0.18577395 -1.4164894 -0.82740223 2.7558076 -->
  <!-- output y0 [15]: 0.66769 0.16324 0.83075 3.0135 0.86738 1.2838 4.0793 1.2135 1.2897 4.8471 1.824 1.4755 6.2636 2.6514 4.2313 -->
  <!-- input x0 [5 3]: 1.0412432 -0.78142405 -1.3373972 -0.97558284 -0.02169086 0.03472779 -0.7443606 -1.2865745 1.4223785 0.45168546 -0.37456802 -0.22066121 -0.52953047 -2.9360454 0.11566183 -->
  <!-- output y0 [15]: 1.0412 0.78142 1.3374 2.0168 0.80311 1.3721 2.7612 2.0897 2.7945 3.2129 2.4643 3.0152 3.7424 5.4003 3.1308 -->
</graph>
