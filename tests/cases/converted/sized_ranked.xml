<?xml version="1.0" encoding="UTF-8"?>
<graph name="main" version="1" opset="27">
  <input name="x0" type="float32" shape="12 4"/>
  <constant name="arith.constant1" type="int32" shape="2">0 0</constant>
  <constant name="arith.constant2" type="int32" shape="2">0 1</constant>
  <constant name="arith.constant3" type="int32" shape="2">1 1</constant>
  <constant name="arith.constant" type="float32" shape="">0</constant>
  <constant name="boolean_mask/Squeeze" type="int32" shape="1">-1</constant>
  <constant name="arith.constant4" type="int32" shape="2">0 2</constant>
  <constant name="arith.constant5" type="int32" shape="1">0</constant>
  <constant name="arith.constant6" type="int32" shape="1">1</constant>
  <constant name="Minimum/x" type="int32" shape="">3</constant>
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
  <node op="tflite.StridedSlice" inputs="boolean_mask/GatherV2 arith.constant2 arith.constant4 arith.constant3" outputs="strided_slice_1" begin_mask="1" end_mask="1" ellipsis_mask="0" new_axis_mask="0" shrink_axis_mask="2" offset="0">
    <result name="strided_slice_1" type="float32"/>
  </node>
  <node op="tflite.Shape" inputs="boolean_mask/GatherV2" outputs="Shape">
    <result name="Shape" type="int32"/>
  </node>
  <node op="tflite.StridedSlice" inputs="Shape arith.constant5 arith.constant6 arith.constant6" outputs="strided_slice_3" begin_mask="0" end_mask="0" ellipsis_mask="0" new_axis_mask="0" shrink_axis_mask="1" offset="0">
    <result name="strided_slice_3" type="int32"/>
  </node>
  <node op="tflite.Min" inputs="strided_slice_3 Minimum/x" outputs="Minimum">
    <result name="Minimum" type="int32"/>
  </node>
  <node op="tflite.TopK" inputs="strided_slice_1 Minimum" outputs="y0 TopKV2">
    <result name="y0" type="float32"/>
    <result name="TopKV2" type="int32"/>
  </node>
  <output name="y0"/>
  <!-- input x0 [12 4]: -0.5464668 -1.2444917 0.9477394 -0.7621325 0.2725581 -0.6649973 0.5171265 -0.38354716 0.79515785 0.6210044 2.2212694 -0.0801744 -0.9753313 -1.1611173 -0.5973171 0.3753143 -0.713825 1.5189675 0.20031817 -0.97701895 -0.46295324 -0.63838047 0.17826726 -1.0253736 1.2819643 -0.35630935 -0.23727968 0.92314994 -0.748472 -0.0013711975 1.7922138 0.4111432 0.29382294 -0.47639534 -0.99424005 1.7488091 -0.16010794 1.8979913 -0.68389475 1.2549528 -0.20531677 0.41678175 1.2167087 0.4415346 0.802577 -1.5629296 -0.46070153 2.044689 -->
  <!-- output y0 [3]: 0.621 -0.35631 -0.4764 -->
  <!-- input x0 [12 4]: -0.2291364 0.31862962 -0.16308977 -0.62157804 -1.4940588 -1.1417418 1.6825702 -0.07906064 -1.1888087 -0.90406543 0.87342864 -0.94714993 -0.62535185 -1.1166337 -1.2591302 1.6490612 -0.14088956 -0.32150692 -0.6014496 0.7124529 0.06147133 0.29234156 0.13686585 -0.35732168 -0.4808885 -1.7349021 -0.49177822 2.163558 -1.2394366 0.004371847 0.33572543 1.1940252 2.6582766 -0.39679593 -0.87710327 1.0601722 0.2130089 2.006378 0.7253371 -0.66879714 -0.19663511 0.42303887 0.50068885 -1.1341153 -1.9242066 -1.6037768 0.6171601 -0.15323827 -->
  <!-- output y0 [3]: 2.0064 0.29234 -0.3968 -->
</graph>
