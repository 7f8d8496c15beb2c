<?xml version="1.0" encoding="UTF-8"?>
<graph name="main" version="1" opset="27">
  <input name="x0" type="float32" shape="12 4"/>
  <constant name="arith.constant" type="int32" shape="2">0 0</constant>
  <constant name="arith.constant1" type="int32" shape="2">1 4</constant>
  <constant name="arith.constant2" type="int32" shape="2">1 1</constant>
  <constant name="Greater/y" type="float32" shape="">0</constant>
  <constant name="boolean_mask/Squeeze" type="int32" shape="1">-1</constant>
  <node op="tflite.StridedSlice" inputs="x0 arith.constant arith.constant1 arith.constant2" outputs="strided_slice" begin_mask="2" end_mask="2" ellipsis_mask="0" new_axis_mask="0" shrink_axis_mask="1" offset="0">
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
  <node op="tflite.Gather" inputs="x0 boolean_mask/Squeeze1" outputs="y0" axis="1" batch_dims="0">
    <result name="y0" type="float32"/>
  </node>
  <output name="y0"/>
  <!-- input x0 [12 4]: -0.47181314 1.3779509 0.13573073 2.3103635 -0.78719276 0.5802844 -0.19550583 0.56581783 -0.0072113597 -0.5611981 -0.8676168 3.0660367 -0.07734506 -2.0166607 -0.6486006 0.6780397 -0.5000084 1.3604462 1.0023983 -0.15233864 -0.47221595 -1.004801 -0.69996655 -1.4731431 1.2043962 1.5907007 -1.2561381 -1.181683 -1.7685119 -0.96385425 -3.1063368 -1.1422789 1.2969154 -0.34567252 0.8545842 -0.48896906 1.7606673 0.19921799 -0.3820023 2.552424 -0.32447186 -1.2212234 0.20191 -0.038835037 1.0663246 -0.9216339 0.80471694 0.85274845 -->
  <!-- output y0 [12 3]: 1.378 0.13573 2.3104 0.58028 -0.19551 0.56582 -0.5612 -0.86762 3.066 -2.0167 -0.6486 0.67804 1.3604 1.0024 -0.15234 -1.0048 -0.69997 -1.4731 1.5907 -1.2561 -1.1817 -0.96385 -3.1063 -1.1423 -0.34567 0.85458 -0.48897 0.19922 -0.382 2.5524 -1.2212 0.20191 -0.038835 -0.92163 0.80472 0.85275 -->
  <!-- input x0 [12 4]: -0.6676873 0.16324401 -0.83075196 2.345808 -0.7041396 -0.45307446 -1.065838 -0.34612128 -0.0058760266 0.7677891 -0.6104866 -0.18577395 -1.4164894 -0.82740223 2.7558076 1.0412432 -0.78142405 -1.3373972 -0.97558284 -0.02169086 0.03472779 -0.7443606 -1.2865745 1.4223785 0.45168546 -0.37456802 -0.22066121 -0.52953047 -2.9360454 0.11566183 -1.0705444 -1.0026844 -0.6402624 0.7323017 -1.1705308 -1.4342815 0.63985205 0.7543689 -0.9589337 0.56239766 -0.29163244 0.30129218 -1.2609602 0.83289444 1.203259 0.6370732 0.55833995 -3.7722752 -->
  <!-- output y0 [12 2]: 0.16324 2.3458 -0.45307 -0.34612 0.76779 -0.18577 -0.8274 1.0412 -1.3374 -0.021691 -0.74436 1.4224 -0.37457 -0.52953 0.11566 -1.0027 0.7323 -1.4343 0.75437 0.5624 0.30129 0.83289 0.63707 -3.7723 -->
</graph>
