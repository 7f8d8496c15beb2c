<?xml version="1.0" encoding="UTF-8"?>
<graph name="scaling" version="1" opset="27">
  <input name="x0" type="float32" shape="1 1 4 9"/>
  <constant name="t1" type="int64" shape="1">0</constant>
  <constant name="t2" type="int64" shape="1">1</constant>
  <constant name="t3" type="int64" shape="1">1</constant>
  <constant name="t4" type="int64" shape="1">2</constant>
  <constant name="t6" type="int64" shape="4">1 1 1 100</constant>
  <parameter name="t8" type="float32" shape="2">1 0.9</parameter>
  <constant name="t9" type="int64" shape="2">2 3</constant>
  <constant name="t11" type="int64" shape="4">0 0 -9 -6</constant>
  <constant name="t12" type="int64" shape="4">1 1 -20 900</constant>
  <constant name="t13" type="int64" shape="4">1 1 -1 1</constant>
  <parameter name="t16" type="float32" shape="2">1 0.333333</parameter>
  <constant name="t17" type="int64" shape="2">2 3</constant>
  <constant name="t20" type="int64" shape="2">6 11</constant>
  <constant name="t21" type="int64" shape="2">2 3</constant>
  <parameter name="t24" type="float32" shape="2">1 0.333333</parameter>
  <constant name="t25" type="int64" shape="2">2 3</constant>
  <parameter name="t28" type="float32" shape="2">1.3 0.333333</parameter>
  <constant name="t29" type="int64" shape="2">2 3</constant>
  <parameter name="t32" type="float32" shape="2">1.2 0.6</parameter>
  <constant name="t33" type="int64" shape="2">2 3</constant>
  <parameter name="t36" type="float32" shape="2">1.3 0.333333</parameter>
  <constant name="t37" type="int64" shape="2">2 3</constant>
  <parameter name="t40" type="float32" shape="2">1.2 0.6</parameter>
  <constant name="t41" type="int64" shape="2">2 3</constant>
  <parameter name="t44" type="float32" shape="2">1.3 0.333333</parameter>
  <constant name="t45" type="int64" shape="2">2 3</constant>
  <parameter name="t48" type="float32" shape="2">1.2 0.6</parameter>
  <constant name="t49" type="int64" shape="2">2 3</constant>
  <parameter name="t52" type="float32" shape="2">1.3 0.333333</parameter>
  <constant name="t53" type="int64" shape="2">2 3</constant>
  <parameter name="t56" type="float32" shape="2">1.2 0.6</parameter>
  <constant name="t57" type="int64" shape="2">2 3</constant>
  <node op="openvino.Slice" name="t5" opset="8" inputs="x0 t1 t2 t3 t4" outputs="t5"/>
  <node op="openvino.Tile" name="t7" inputs="t5 t6" outputs="t7"/>
  <node op="openvino.Resize" name="t10" opset="11" inputs="t7 t8 t9" outputs="t10" mode="nearest" shape_calculation_mode="scales" coordinate_transformation_mode="half_pixel" nearest_mode="round_prefer_floor" antialias="0" cube_coeff="-0.75" pads="0, 0, 0, 0 0, 0, 0, 0"/>
  <node op="openvino.StridedSlice" name="t14" inputs="t10 t11 t12 t13" outputs="y11"/>
  <node op="openvino.Resize" name="t18" opset="11" inputs="x0 t16 t17" outputs="y10" mode="linear_onnx" shape_calculation_mode="scales" coordinate_transformation_mode="half_pixel" nearest_mode="round_prefer_floor" antialias="0" cube_coeff="-0.75" pads="0, 0, 1, 2 0, 0, 2, 1"/>
  <node op="openvino.Resize" name="t22" opset="11" inputs="x0 t20 t21" outputs="y9" mode="nearest" shape_calculation_mode="sizes" coordinate_transformation_mode="asymmetric" nearest_mode="simple" antialias="0" cube_coeff="-0.75" pads="0, 0, 1, 2 0, 0, 2, 1"/>
  <node op="openvino.Resize" name="t26" opset="11" inputs="x0 t24 t25" outputs="y8" mode="nearest" shape_calculation_mode="scales" coordinate_transformation_mode="asymmetric" nearest_mode="floor" antialias="0" cube_coeff="-0.75" pads="0, 0, 0, 0 0, 0, 0, 0"/>
  <node op="openvino.Resize" name="t30" opset="11" inputs="x0 t28 t29" outputs="y7" mode="bilinear_pillow" shape_calculation_mode="scales" coordinate_transformation_mode="half_pixel" nearest_mode="round_prefer_floor" antialias="0" cube_coeff="-0.75" pads="0, 0, 0, 0 0, 0, 0, 0"/>
  <node op="openvino.Resize" name="t34" opset="11" inputs="x0 t32 t33" outputs="y6" mode="bilinear_pillow" shape_calculation_mode="scales" coordinate_transformation_mode="half_pixel" nearest_mode="round_prefer_floor" antialias="0" cube_coeff="-0.75" pads="0, 0, 0, 0 0, 0, 0, 0"/>
  <node op="openvino.Resize" name="t38" opset="11" inputs="x0 t36 t37" outputs="y5" mode="cubic" shape_calculation_mode="scales" coordinate_transformation_mode="half_pixel" nearest_mode="round_prefer_floor" antialias="0" cube_coeff="-0.75" pads="0, 0, 0, 0 0, 0, 0, 0"/>
  <node op="openvino.Resize" name="t42" opset="11" inputs="x0 t40 t41" outputs="y4" mode="cubic" shape_calculation_mode="scales" coordinate_transformation_mode="half_pixel" nearest_mode="round_prefer_floor" antialias="0" cube_coeff="-0.75" pads="0, 0, 0, 0 0, 0, 0, 0"/>
  <node op="openvino.Resize" name="t46" opset="11" inputs="x0 t44 t45" outputs="y3" mode="linear_onnx" shape_calculation_mode="scales" coordinate_transformation_mode="half_pixel" nearest_mode="round_prefer_floor" antialias="0" cube_coeff="-0.75" pads="0, 0, 0, 0 0, 0, 0, 0"/>
  <node op="openvino.Resize" name="t50" opset="11" inputs="x0 t48 t49" outputs="y2" mode="linear_onnx" shape_calculation_mode="scales" coordinate_transformation_mode="half_pixel" nearest_mode="round_prefer_floor" antialias="0" cube_coeff="-0.75" pads="0, 0, 0, 0 0, 0, 0, 0"/>
  <node op="openvino.Resize" name="t54" opset="11" inputs="x0 t52 t53" outputs="y1" mode="nearest" shape_calculation_mode="scales" coordinate_transformation_mode="half_pixel" nearest_mode="round_prefer_floor" antialias="0" cube_coeff="-0.75" pads="0, 0, 0, 0 0, 0, 0, 0"/>
  <node op="openvino.Resize" name="t58" opset="11" inputs="x0 t56 t57" outputs="y0" mode="nearest" shape_calculation_mode="scales" coordinate_transformation_mode="half_pixel" nearest_mode="round_prefer_floor" antialias="0" cube_coeff="-0.75" pads="0, 0, 0, 0 0, 0, 0, 0"/>
  <output name="y0"/>
  <output name="y1"/>
  <output name="y2"/>
  <output name="y3"/>
  <output name="y4"/>
  <output name="y5"/>
  <output name="y6"/>
  <output name="y7"/>
  <output name="y8"/>
  <output name="y9"/>
  <output name="y10"/>
  <output name="y11"/>
  <!-- input x0 [1 1 4 9]: 0.047 1.802 -1.423 1.795 -0.753 -0.307 1.311 -0.363 0.198 -1.89 1.014 0.153 -0.681 1.154 -0.787 -0.186 -1.464 -0.388 -1.186 -0.951 1.001 -0.878 -0.059 1.923 1.847 0.899 0.165 -0.892 -1.357 1.88 0.064 -1.537 0.494 1.107 0.452 1.669 -->
  <!-- output y0 [1 1 4 5]: 0.047 -1.423 -0.753 -0.307 -0.363 -1.89 0.153 1.154 -0.787 -1.464 -1.186 1.001 -0.059 1.923 0.899 -0.892 1.88 -1.537 0.494 0.452 -->
  <!-- output y1 [1 1 5 3]: 1.802 -0.753 -0.363 1.014 1.154 -1.464 1.014 1.154 -1.464 -0.951 -0.059 0.899 -1.357 -1.537 0.452 -->
  <!-- output y2 [1 1 4 5]: 0.632 -1.423 0.096334 0.23233 -0.363 -0.922 0.153 0.54233 -0.58667 -1.464 -1.1077 1.001 -0.332 1.8977 0.899 -1.047 1.88 -1.0033 0.69833 0.452 -->
  <!-- output y3 [1 1 5 3]: 1.802 -0.753 -0.363 1.2868 0.49388 -1.0829 0.18265 0.64081 -0.46427 -1.0291 -0.34322 0.81304 -1.3414 -1.4801 0.4692 -->
  <!-- output y4 [1 1 4 5]: 0.77867 -1.423 0.17837 0.34493 -0.363 -0.92794 0.153 0.74565 -0.74246 -1.464 -1.2205 1.001 -0.64144 2.172 0.899 -1.2182 1.88 -1.3595 0.94904 0.452 -->
  <!-- output y5 [1 1 5 3]: 1.8554 -0.88215 -0.28845 1.4911 0.66171 -1.3643 0.14933 0.96807 -0.56812 -1.2043 -0.42204 1.046 -1.3469 -1.4941 0.4679 -->
  <!-- output y6 [1 1 4 5]: 0.69414 0.18731 -0.048529 0.4915 0.037072 -0.4995 0.053813 0.26553 -0.61344 -0.83471 -0.92907 0.047813 0.21465 1.693 0.59971 -0.89329 0.70556 -0.68241 0.79262 1.1073 -->
  <!-- output y7 [1 1 5 3]: 0.55613 0.067222 0.20275 0.06945 0.058511 -0.49279 -0.32587 0.29189 0.14481 -0.435 0.35337 1.0339 -0.25388 -0.056444 0.92525 -->
  <!-- output y8 [1 1 4 3]: 0.047 1.795 1.311 -1.89 -0.681 -0.186 -1.186 -0.878 1.847 -0.892 0.064 1.107 -->
  <!-- output y9 [1 1 6 11]: 0 0 0 0 0 0 0 0 0 0 0 0 -1.89 1.014 0.153 -0.681 1.154 -0.787 -0.186 -1.464 -0.388 0 0 -1.186 -0.951 1.001 -0.878 -0.059 1.923 1.847 0.899 0.165 0 0 -0.892 -1.357 1.88 0.064 -1.537 0.494 1.107 0.452 1.669 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 -->
  <!-- output y10 [1 1 7 4]: 0 0 0 0 7.2837e-08 -1.423 -0.30699 0.198 -2.929e-06 0.153 -0.787 -0.388 -1.838e-06 1.001 1.923 0.165 -1.3824e-06 1.88 0.494 1.669 0 0 0 0 0 0 0 0 -->
  <!-- output y11 [1 1 1 6]: -1.423 1.795 -0.307 1.311 -0.363 0.198 -->
</graph>
