<?xml version="1.0" encoding="UTF-8"?>
<graph name="sampling" version="1" opset="27">
  <input name="x0" type="float32" shape="1 1 4 5"/>
  <input name="x1" type="float32" shape="1 2 3 2"/>
  <input name="x2" type="float32" shape="1 2 3 2"/>
  <input name="x3" type="float32" shape="1 2 3 2"/>
  <input name="x4" type="float32" shape="1 6 4 1"/>
  <input name="x5" type="float32" shape="1 2 2 2"/>
  <constant name="t7" type="float32" shape="">127</constant>
  <constant name="t9" type="int64" shape="1">0</constant>
  <constant name="t10" type="int64" shape="1">4</constant>
  <constant name="t11" type="int64" shape="1">1</constant>
  <constant name="t12" type="int64" shape="1">1</constant>
  <constant name="t15" type="float32" shape="">30</constant>
  <parameter name="t23" type="float32" shape="8">0.4 0.6 6.2 5 2 3 9 4.5</parameter>
  <constant name="t24" type="int64" shape="2">2 4</constant>
  <constant name="t26" type="int64" shape="2">0 0</constant>
  <constant name="t29" type="int64" shape="2">0 0</constant>
  <constant name="t32" type="int64" shape="2">0 0</constant>
  <constant name="t41" type="int64" shape="2">7 8</constant>
  <constant name="t44" type="int64" shape="2">7 8</constant>
  <constant name="t47" type="int64" shape="2">7 8</constant>
  <constant name="t50" type="int64" shape="2">8 10</constant>
  <parameter name="t51" type="float32" shape="2">2 2</parameter>
  <constant name="t52" type="int64" shape="2">2 3</constant>
  <constant name="t55" type="int64" shape="2">2 3</constant>
  <constant name="t56" type="int64" shape="2">2 3</constant>
  <constant name="t59" type="int64" shape="2">2 3</constant>
  <constant name="t60" type="int64" shape="2">2 3</constant>
  <parameter name="t63" type="float32" shape="2">1.6 0.7</parameter>
  <constant name="t64" type="int64" shape="2">2 3</constant>
  <parameter name="t67" type="float32" shape="2">1.6 0.7</parameter>
  <constant name="t68" type="int64" shape="2">2 3</constant>
  <parameter name="t71" type="float32" shape="2">1.6 0.7</parameter>
  <constant name="t72" type="int64" shape="2">2 3</constant>
  <parameter name="t75" type="float32" shape="2">1.6 0.7</parameter>
  <constant name="t76" type="int64" shape="2">2 3</constant>
  <constant name="t79" type="int64" shape="2">7 3</constant>
  <constant name="t80" type="int64" shape="2">2 3</constant>
  <constant name="t83" type="int64" shape="2">7 3</constant>
  <constant name="t84" type="int64" shape="2">2 3</constant>
  <constant name="t87" type="int64" shape="2">7 3</constant>
  <constant name="t88" type="int64" shape="2">2 3</constant>
  <constant name="t91" type="int64" shape="2">7 3</constant>
  <constant name="t92" type="int64" shape="2">2 3</constant>
  <constant name="t95" type="int64" shape="2">7 3</constant>
  <constant name="t96" type="int64" shape="2">2 3</constant>
  <constant name="t99" type="int64" shape="2">7 3</constant>
  <constant name="t100" type="int64" shape="2">2 3</constant>
  <constant name="t103" type="int64" shape="2">7 3</constant>
  <constant name="t104" type="int64" shape="2">2 3</constant>
  <constant name="t107" type="int64" shape="2">7 3</constant>
  <constant name="t108" type="int64" shape="2">2 3</constant>
  <constant name="t111" type="int64" shape="2">7 3</constant>
  <constant name="t112" type="int64" shape="2">2 3</constant>
  <constant name="t115" type="int64" shape="2">7 3</constant>
  <constant name="t116" type="int64" shape="2">2 3</constant>
  <constant name="t119" type="int64" shape="2">7 3</constant>
  <constant name="t120" type="int64" shape="2">2 3</constant>
  <constant name="t123" type="int64" shape="2">7 3</constant>
  <constant name="t124" type="int64" shape="2">2 3</constant>
  <constant name="t127" type="int64" shape="2">7 3</constant>
  <constant name="t128" type="int64" shape="2">2 3</constant>
  <constant name="t131" type="int64" shape="2">7 3</constant>
  <constant name="t132" type="int64" shape="2">2 3</constant>
  <constant name="t135" type="int64" shape="2">7 3</constant>
  <constant name="t136" type="int64" shape="2">2 3</constant>
  <constant name="t139" type="int64" shape="2">7 3</constant>
  <constant name="t140" type="int64" shape="2">2 3</constant>
  <constant name="t143" type="int64" shape="2">7 3</constant>
  <constant name="t144" type="int64" shape="2">2 3</constant>
  <constant name="t147" type="int64" shape="2">7 3</constant>
  <constant name="t148" type="int64" shape="2">2 3</constant>
  <constant name="t151" type="int64" shape="2">7 3</constant>
  <constant name="t152" type="int64" shape="2">2 3</constant>
  <constant name="t155" type="int64" shape="2">7 3</constant>
  <constant name="t156" type="int64" shape="2">2 3</constant>
  <node op="openvino.Abs" name="t6" inputs="x4" outputs="t6"/>
  <node op="openvino.Mul" name="t8" inputs="t6 t7" outputs="t8" auto_broadcast="numpy"/>
  <node op="openvino.Slice" name="t13" opset="8" inputs="t8 t9 t10 t11 t12" outputs="t13"/>
  <node op="openvino.Exp" name="t14" inputs="x5" outputs="t14"/>
  <node op="openvino.Mul" name="t16" inputs="t14 t15" outputs="t16" auto_broadcast="numpy"/>
  <node op="openvino.NV12toBGR" name="t17" opset="8" inputs="t13 t16" outputs="y38"/>
  <node op="openvino.I420toBGR" name="t19" opset="8" inputs="t8" outputs="y37"/>
  <node op="openvino.NV12toRGB" name="t21" opset="8" inputs="t8" outputs="y36"/>
  <node op="openvino.Reshape" name="t25" inputs="t23 t24" outputs="t25" special_zero="0"/>
  <node op="openvino.ROIAlign" name="t27" opset="9" inputs="x0 t25 t26" outputs="y35" pooled_h="2" pooled_w="3" sampling_ratio="2" spatial_scale="0.5" mode="avg" aligned_mode="half_pixel"/>
  <node op="openvino.ROIAlign" name="t30" opset="9" inputs="x0 t25 t29" outputs="y34" pooled_h="2" pooled_w="3" sampling_ratio="2" spatial_scale="0.5" mode="avg" aligned_mode="half_pixel_for_nn"/>
  <node op="openvino.ROIAlign" name="t33" opset="9" inputs="x0 t25 t32" outputs="y33" pooled_h="2" pooled_w="3" sampling_ratio="2" spatial_scale="0.5" mode="avg" aligned_mode="asymmetric"/>
  <node op="openvino.GridSample" name="t35" opset="9" inputs="x0 x3" outputs="y32" align_corners="0" mode="bicubic" padding_mode="reflection"/>
  <node op="openvino.GridSample" name="t37" opset="9" inputs="x0 x2" outputs="y31" align_corners="0" mode="nearest" padding_mode="border"/>
  <node op="openvino.GridSample" name="t39" opset="9" inputs="x0 x1" outputs="y30" align_corners="0" mode="bilinear" padding_mode="zeros"/>
  <node op="openvino.Resize" name="t42" inputs="x0 t41" outputs="y29" align_corners="0" antialias="0" axes="2, 3" mode="nearest"/>
  <node op="openvino.Resize" name="t45" inputs="x0 t44" outputs="y28" align_corners="0" antialias="0" axes="2, 3" mode="linear"/>
  <node op="openvino.Resize" name="t48" inputs="x0 t47" outputs="y27" align_corners="1" antialias="0" axes="2, 3" mode="linear"/>
  <node op="openvino.Resize" name="t53" opset="4" inputs="x0 t50 t51 t52" outputs="y26" mode="nearest" shape_calculation_mode="scales" coordinate_transformation_mode="half_pixel" nearest_mode="round_prefer_floor" antialias="0" cube_coeff="-0.75" pads="0, 0, 0, 0 0, 0, 0, 0"/>
  <node op="openvino.Resize" name="t57" opset="11" inputs="x0 t55 t56" outputs="y25" mode="bicubic_pillow" shape_calculation_mode="sizes" coordinate_transformation_mode="half_pixel" nearest_mode="round_prefer_floor" antialias="0" cube_coeff="-0.5" pads="0, 0, 0, 0 0, 0, 0, 0"/>
  <node op="openvino.Resize" name="t61" opset="11" inputs="x0 t59 t60" outputs="y24" mode="bilinear_pillow" shape_calculation_mode="sizes" coordinate_transformation_mode="half_pixel" nearest_mode="round_prefer_floor" antialias="0" cube_coeff="-0.5" pads="0, 0, 0, 0 0, 0, 0, 0"/>
  <node op="openvino.Resize" name="t65" opset="11" inputs="x0 t63 t64" outputs="y23" mode="nearest" shape_calculation_mode="scales" coordinate_transformation_mode="half_pixel" nearest_mode="simple" antialias="0" cube_coeff="-0.75" pads="0, 0, 0, 0 0, 0, 0, 0"/>
  <node op="openvino.Resize" name="t69" opset="11" inputs="x0 t67 t68" outputs="y22" mode="nearest" shape_calculation_mode="scales" coordinate_transformation_mode="half_pixel" nearest_mode="ceil" antialias="0" cube_coeff="-0.75" pads="0, 0, 0, 0 0, 0, 0, 0"/>
  <node op="openvino.Resize" name="t73" opset="11" inputs="x0 t71 t72" outputs="y21" mode="nearest" shape_calculation_mode="scales" coordinate_transformation_mode="half_pixel" nearest_mode="floor" antialias="0" cube_coeff="-0.75" pads="0, 0, 0, 0 0, 0, 0, 0"/>
  <node op="openvino.Resize" name="t77" opset="11" inputs="x0 t75 t76" outputs="y20" mode="nearest" shape_calculation_mode="scales" coordinate_transformation_mode="half_pixel" nearest_mode="round_prefer_ceil" antialias="0" cube_coeff="-0.75" pads="0, 0, 0, 0 0, 0, 0, 0"/>
  <node op="openvino.Resize" name="t81" opset="11" inputs="x0 t79 t80" outputs="y19" mode="cubic" shape_calculation_mode="sizes" coordinate_transformation_mode="align_corners" nearest_mode="round_prefer_floor" antialias="0" cube_coeff="-0.75" pads="0, 0, 0, 0 0, 0, 0, 0"/>
  <node op="openvino.Resize" name="t85" opset="11" inputs="x0 t83 t84" outputs="y18" mode="cubic" shape_calculation_mode="sizes" coordinate_transformation_mode="tf_half_pixel_for_nn" nearest_mode="round_prefer_floor" antialias="0" cube_coeff="-0.75" pads="0, 0, 0, 0 0, 0, 0, 0"/>
  <node op="openvino.Resize" name="t89" opset="11" inputs="x0 t87 t88" outputs="y17" mode="cubic" shape_calculation_mode="sizes" coordinate_transformation_mode="asymmetric" nearest_mode="round_prefer_floor" antialias="0" cube_coeff="-0.75" pads="0, 0, 0, 0 0, 0, 0, 0"/>
  <node op="openvino.Resize" name="t93" opset="11" inputs="x0 t91 t92" outputs="y16" mode="cubic" shape_calculation_mode="sizes" coordinate_transformation_mode="pytorch_half_pixel" nearest_mode="round_prefer_floor" antialias="0" cube_coeff="-0.75" pads="0, 0, 0, 0 0, 0, 0, 0"/>
  <node op="openvino.Resize" name="t97" opset="11" inputs="x0 t95 t96" outputs="y15" mode="cubic" shape_calculation_mode="sizes" coordinate_transformation_mode="half_pixel" nearest_mode="round_prefer_floor" antialias="0" cube_coeff="-0.75" pads="0, 0, 0, 0 0, 0, 0, 0"/>
  <node op="openvino.Resize" name="t101" opset="11" inputs="x0 t99 t100" outputs="y14" mode="linear_onnx" shape_calculation_mode="sizes" coordinate_transformation_mode="align_corners" nearest_mode="round_prefer_floor" antialias="0" cube_coeff="-0.75" pads="0, 0, 0, 0 0, 0, 0, 0"/>
  <node op="openvino.Resize" name="t105" opset="11" inputs="x0 t103 t104" outputs="y13" mode="linear_onnx" shape_calculation_mode="sizes" coordinate_transformation_mode="tf_half_pixel_for_nn" nearest_mode="round_prefer_floor" antialias="0" cube_coeff="-0.75" pads="0, 0, 0, 0 0, 0, 0, 0"/>
  <node op="openvino.Resize" name="t109" opset="11" inputs="x0 t107 t108" outputs="y12" mode="linear_onnx" shape_calculation_mode="sizes" coordinate_transformation_mode="asymmetric" nearest_mode="round_prefer_floor" antialias="0" cube_coeff="-0.75" pads="0, 0, 0, 0 0, 0, 0, 0"/>
  <node op="openvino.Resize" name="t113" opset="11" inputs="x0 t111 t112" outputs="y11" mode="linear_onnx" shape_calculation_mode="sizes" coordinate_transformation_mode="pytorch_half_pixel" nearest_mode="round_prefer_floor" antialias="0" cube_coeff="-0.75" pads="0, 0, 0, 0 0, 0, 0, 0"/>
  <node op="openvino.Resize" name="t117" opset="11" inputs="x0 t115 t116" outputs="y10" mode="linear_onnx" shape_calculation_mode="sizes" coordinate_transformation_mode="half_pixel" nearest_mode="round_prefer_floor" antialias="0" cube_coeff="-0.75" pads="0, 0, 0, 0 0, 0, 0, 0"/>
  <node op="openvino.Resize" name="t121" opset="11" inputs="x0 t119 t120" outputs="y9" mode="linear" shape_calculation_mode="sizes" coordinate_transformation_mode="align_corners" nearest_mode="round_prefer_floor" antialias="0" cube_coeff="-0.75" pads="0, 0, 0, 0 0, 0, 0, 0"/>
  <node op="openvino.Resize" name="t125" opset="11" inputs="x0 t123 t124" outputs="y8" mode="linear" shape_calculation_mode="sizes" coordinate_transformation_mode="tf_half_pixel_for_nn" nearest_mode="round_prefer_floor" antialias="0" cube_coeff="-0.75" pads="0, 0, 0, 0 0, 0, 0, 0"/>
  <node op="openvino.Resize" name="t129" opset="11" inputs="x0 t127 t128" outputs="y7" mode="linear" shape_calculation_mode="sizes" coordinate_transformation_mode="asymmetric" nearest_mode="round_prefer_floor" antialias="0" cube_coeff="-0.75" pads="0, 0, 0, 0 0, 0, 0, 0"/>
  <node op="openvino.Resize" name="t133" opset="11" inputs="x0 t131 t132" outputs="y6" mode="linear" shape_calculation_mode="sizes" coordinate_transformation_mode="pytorch_half_pixel" nearest_mode="round_prefer_floor" antialias="0" cube_coeff="-0.75" pads="0, 0, 0, 0 0, 0, 0, 0"/>
  <node op="openvino.Resize" name="t137" opset="11" inputs="x0 t135 t136" outputs="y5" mode="linear" shape_calculation_mode="sizes" coordinate_transformation_mode="half_pixel" nearest_mode="round_prefer_floor" antialias="0" cube_coeff="-0.75" pads="0, 0, 0, 0 0, 0, 0, 0"/>
  <node op="openvino.Resize" name="t141" opset="11" inputs="x0 t139 t140" outputs="y4" mode="nearest" shape_calculation_mode="sizes" coordinate_transformation_mode="align_corners" nearest_mode="round_prefer_floor" antialias="0" cube_coeff="-0.75" pads="0, 0, 0, 0 0, 0, 0, 0"/>
  <node op="openvino.Resize" name="t145" opset="11" inputs="x0 t143 t144" outputs="y3" mode="nearest" shape_calculation_mode="sizes" coordinate_transformation_mode="tf_half_pixel_for_nn" nearest_mode="round_prefer_floor" antialias="0" cube_coeff="-0.75" pads="0, 0, 0, 0 0, 0, 0, 0"/>
  <node op="openvino.Resize" name="t149" opset="11" inputs="x0 t147 t148" outputs="y2" mode="nearest" shape_calculation_mode="sizes" coordinate_transformation_mode="asymmetric" nearest_mode="round_prefer_floor" antialias="0" cube_coeff="-0.75" pads="0, 0, 0, 0 0, 0, 0, 0"/>
  <node op="openvino.Resize" name="t153" opset="11" inputs="x0 t151 t152" outputs="y1" mode="nearest" shape_calculation_mode="sizes" coordinate_transformation_mode="pytorch_half_pixel" nearest_mode="round_prefer_floor" antialias="0" cube_coeff="-0.75" pads="0, 0, 0, 0 0, 0, 0, 0"/>
  <node op="openvino.Resize" name="t157" opset="11" inputs="x0 t155 t156" outputs="y0" mode="nearest" shape_calculation_mode="sizes" coordinate_transformation_mode="half_pixel" nearest_mode="round_prefer_floor" antialias="0" cube_coeff="-0.75" pads="0, 0, 0, 0 0, 0, 0, 0"/>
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
  <output name="y12"/>
  <output name="y13"/>
  <output name="y14"/>
  <output name="y15"/>
  <output name="y16"/>
  <output name="y17"/>
  <output name="y18"/>
  <output name="y19"/>
  <output name="y20"/>
  <output name="y21"/>
  <output name="y22"/>
  <output name="y23"/>
  <output name="y24"/>
  <output name="y25"/>
  <output name="y26"/>
  <output name="y27"/>
  <output name="y28"/>
  <output name="y29"/>
  <output name="y30"/>
  <output name="y31"/>
  <output name="y32"/>
  <output name="y33"/>
  <output name="y34"/>
  <output name="y35"/>
  <output name="y36"/>
  <output name="y37"/>
  <output name="y38"/>
  <!-- input x0 [1 1 4 5]: 0.047 1.802 -1.423 1.795 -0.753 -0.307 1.311 -0.363 0.198 -1.89 1.014 0.153 -0.681 1.154 -0.787 -0.186 -1.464 -0.388 -1.186 -0.951 -->
  <!-- input x1 [1 2 3 2]: 1.001 -0.878 -0.059 1.923 1.847 0.899 0.165 -0.892 -1.357 1.88 0.064 -1.537 -->
  <!-- input x2 [1 2 3 2]: 0.494 1.107 0.452 1.669 -1.842 0.114 -0.163 -1.751 0.565 1.411 0.372 -0.96 -->
  <!-- input x3 [1 2 3 2]: 1.36 0.038 0.044 1.012 -1.408 1.279 0.733 1.148 -1.234 1.209 -1.235 -1.674 -->
  <!-- input x4 [1 6 4 1]: 1.421 1.445 1.506 -0.112 -0.904 -1.972 0.583 0.88 1.342 -0.872 -1.139 0.557 1.22 1.855 -1.398 -0.071 1.579 -0.309 0.358 -1.902 0.694 1.676 1.307 1.542 -->
  <!-- input x5 [1 2 2 2]: 0.641 -1.018 1.074 -1.153 1.325 -1.749 1.302 -1.342 -->
  <!-- output y0 [1 1 7 3]: 0.047 -1.423 -0.753 0.047 -1.423 -0.753 -0.307 -0.363 -1.89 -0.307 -0.363 -1.89 1.014 -0.681 -0.787 -0.186 -0.388 -0.951 -0.186 -0.388 -0.951 -->
  <!-- output y1 [1 1 7 3]: 0.047 -1.423 -0.753 0.047 -1.423 -0.753 -0.307 -0.363 -1.89 -0.307 -0.363 -1.89 1.014 -0.681 -0.787 -0.186 -0.388 -0.951 -0.186 -0.388 -0.951 -->
  <!-- output y2 [1 1 7 3]: 0.047 -1.423 1.795 -0.307 -0.363 0.198 -0.307 -0.363 0.198 1.014 -0.681 1.154 1.014 -0.681 1.154 -0.186 -0.388 -1.186 -0.186 -0.388 -1.186 -->
  <!-- output y3 [1 1 7 3]: 1.802 -1.423 -0.753 1.311 -0.363 -1.89 1.311 -0.363 -1.89 0.153 -0.681 -0.787 -1.464 -0.388 -0.951 -1.464 -0.388 -0.951 -1.464 -0.388 -0.951 -->
  <!-- output y4 [1 1 7 3]: 0.047 -1.423 -0.753 0.047 -1.423 -0.753 -0.307 -0.363 -1.89 -0.307 -0.363 -1.89 1.014 -0.681 -0.787 1.014 -0.681 -0.787 -0.186 -0.388 -0.951 -->
  <!-- output y5 [1 1 7 3]: 0.632 -1.423 0.096334 0.48926 -1.0444 -0.3645 0.26088 -0.43871 -1.1018 0.47967 -0.522 -0.667 0.63136 -0.66007 -0.20352 -0.13379 -0.49264 -0.71171 -0.612 -0.388 -1.0293 -->
  <!-- output y6 [1 1 7 3]: 0.632 -1.423 0.096334 0.48926 -1.0444 -0.3645 0.26088 -0.43871 -1.1018 0.47967 -0.522 -0.667 0.63136 -0.66007 -0.20352 -0.13379 -0.49264 -0.71171 -0.612 -0.388 -1.0293 -->
  <!-- output y7 [1 1 7 3]: 0.047 -0.348 0.94567 -0.15529 -0.037714 0.12071 -0.11829 0.10957 -0.35443 0.63657 -0.23214 0.21986 0.67114 -0.50119 0.045667 -0.014572 -0.69757 -0.877 -0.186 -0.74667 -1.1077 -->
  <!-- output y8 [1 1 7 3]: 1.3757 0.10929 -1.0779 1.1082 -0.044143 -1.7276 0.72212 0.054214 -1.4173 0.2965 0.2365 -0.787 -0.58779 -0.34836 -0.88071 -1.251 -0.787 -0.951 -1.251 -0.787 -0.951 -->
  <!-- output y9 [1 1 7 3]: 0.047 -1.423 -0.753 -0.13 -0.893 -1.3215 -0.307 -0.363 -1.89 0.3535 -0.522 -1.3385 1.014 -0.681 -0.787 0.414 -0.5345 -0.869 -0.186 -0.388 -0.951 -->
  <!-- output y10 [1 1 7 3]: 0.632 -1.423 0.096334 0.48926 -1.0444 -0.3645 0.26088 -0.43871 -1.1018 0.47967 -0.522 -0.667 0.63136 -0.66007 -0.20352 -0.13379 -0.49264 -0.71171 -0.612 -0.388 -1.0293 -->
  <!-- output y11 [1 1 7 3]: 0.632 -1.423 0.096334 0.48926 -1.0444 -0.3645 0.26088 -0.43871 -1.1018 0.47967 -0.522 -0.667 0.63136 -0.66007 -0.20352 -0.13379 -0.49264 -0.71171 -0.612 -0.388 -1.0293 -->
  <!-- output y12 [1 1 7 3]: 0.047 -0.348 0.94567 -0.15529 -0.037714 0.12071 -0.11829 0.10957 -0.35443 0.63657 -0.23214 0.21986 0.67114 -0.50119 0.045667 -0.014572 -0.69757 -0.877 -0.186 -0.74667 -1.1077 -->
  <!-- output y13 [1 1 7 3]: 1.3757 0.10929 -1.0779 1.1082 -0.044143 -1.7276 0.72212 0.054214 -1.4173 0.2965 0.2365 -0.787 -0.58779 -0.34836 -0.88071 -1.251 -0.787 -0.951 -1.251 -0.787 -0.951 -->
  <!-- output y14 [1 1 7 3]: 0.047 -1.423 -0.753 -0.13 -0.893 -1.3215 -0.307 -0.363 -1.89 0.3535 -0.522 -1.3385 1.014 -0.681 -0.787 0.414 -0.5345 -0.869 -0.186 -0.388 -0.951 -->
  <!-- output y15 [1 1 7 3]: 0.82662 -1.5282 0.36975 0.58361 -1.0423 -0.32848 0.30021 -0.40896 -1.1718 0.63177 -0.45009 -0.67845 0.72985 -0.67892 -0.078866 -0.12796 -0.50739 -0.66083 -0.79072 -0.35893 -1.1681 -->
  <!-- output y16 [1 1 7 3]: 0.82662 -1.5282 0.36975 0.58361 -1.0423 -0.32848 0.30021 -0.40896 -1.1718 0.63177 -0.45009 -0.67845 0.72985 -0.67892 -0.078866 -0.12796 -0.50739 -0.66083 -0.79072 -0.35893 -1.1681 -->
  <!-- output y17 [1 1 7 3]: 0.047 -0.66778 1.3504 -0.29703 -0.078771 0.21655 -0.15929 0.15545 -0.37061 0.78117 -0.40097 0.58154 0.84181 -0.77464 0.35804 -0.02348 -0.71567 -0.95005 -0.31195 -0.71316 -1.4051 -->
  <!-- output y18 [1 1 7 3]: 1.7085 0.061883 -1.3124 1.3663 -0.053801 -2.0263 0.92872 0.1826 -1.7199 0.34897 0.34028 -0.95549 -0.71954 -0.23777 -0.85322 -1.5096 -0.79069 -0.92864 -1.4493 -0.75401 -0.92951 -->
  <!-- output y19 [1 1 7 3]: 0.047 -1.423 -0.753 -0.25384 -0.86319 -1.4249 -0.307 -0.363 -1.89 0.43281 -0.45009 -1.4297 1.014 -0.681 -0.787 0.53784 -0.56431 -0.76559 -0.186 -0.388 -0.951 -->
  <!-- output y20 [1 1 6 3]: 0.047 -1.423 1.795 0.047 -1.423 1.795 -0.307 -0.363 0.198 1.014 -0.681 1.154 1.014 -0.681 1.154 -0.186 -0.388 -1.186 -->
  <!-- output y21 [1 1 6 3]: 0.047 1.802 1.795 0.047 1.802 1.795 -0.307 1.311 0.198 -0.307 1.311 0.198 1.014 0.153 1.154 1.014 0.153 1.154 -->
  <!-- output y22 [1 1 6 3]: 1.802 -1.423 -0.753 1.311 -0.363 -1.89 0.153 -0.681 -0.787 0.153 -0.681 -0.787 -1.464 -0.388 -0.951 -1.464 -0.388 -0.951 -->
  <!-- output y23 [1 1 6 3]: 1.802 -1.423 -0.753 1.802 -1.423 -0.753 1.311 -0.363 -1.89 1.311 -0.363 -1.89 0.153 -0.681 -0.787 0.153 -0.681 -0.787 -->
  <!-- output y24 [1 1 2 3]: 0.60024 0.048492 -0.2748 0.017184 -0.36333 -0.57367 -->
  <!-- output y25 [1 1 2 3]: 0.64114 0.17186 -0.30013 -0.026817 -0.3955 -0.5921 -->
  <!-- output y26 [1 1 8 10]: 0.047 0.047 1.802 1.802 -1.423 -1.423 1.795 1.795 -0.753 -0.753 0.047 0.047 1.802 1.802 -1.423 -1.423 1.795 1.795 -0.753 -0.753 -0.307 -0.307 1.311 1.311 -0.363 -0.363 0.198 0.198 -1.89 -1.89 -0.307 -0.307 1.311 1.311 -0.363 -0.363 0.198 0.198 -1.89 -1.89 1.014 1.014 0.153 0.153 -0.681 -0.681 1.154 1.154 -0.787 -0.787 1.014 1.014 0.153 0.153 -0.681 -0.681 1.154 1.154 -0.787 -0.787 -0.186 -0.186 -1.464 -1.464 -0.388 -0.388 -1.186 -1.186 -0.951 -0.951 -0.186 -0.186 -1.464 -1.464 -0.388 -0.388 -1.186 -1.186 -0.951 -0.951 -->
  <!-- output y27 [1 1 7 8]: 0.047 1.0499 1.3413 -0.50157 -0.50357 1.3353 0.703 -0.753 -0.13 0.83371 1.2066 -0.19314 -0.35314 0.72657 0.0030708 -1.3215 -0.307 0.61757 1.0719 0.11529 -0.20271 0.11786 -0.69686 -1.89 0.3535 0.56979 0.55286 -0.16371 -0.17971 0.50486 -0.18736 -1.3385 1.014 0.522 0.033857 -0.44271 -0.15671 0.89186 0.32214 -0.787 0.414 -0.19714 -0.63821 -0.56907 -0.38636 -0.090071 -0.38157 -0.869 -0.186 -0.91629 -1.3103 -0.69543 -0.616 -1.072 -1.0853 -0.951 -->
  <!-- output y28 [1 1 7 8]: 0.047 1.1439 0.99575 -1.0199 0.186 1.4765 -0.116 -0.753 -0.15529 0.89266 0.93675 -0.52495 0.032571 0.59679 -0.83143 -1.4027 -0.11829 0.67163 0.75707 -0.21418 -0.036929 0.076196 -1.2157 -1.7324 0.63657 0.54112 0.21536 -0.45589 0.14536 0.63298 -0.60639 -1.1021 0.67114 0.058553 -0.38107 -0.56125 -0.055929 0.32052 -0.50404 -0.83386 -0.014572 -0.77609 -1.0322 -0.53025 -0.64079 -0.8612 -0.90861 -0.92757 -0.186 -0.98475 -1.195 -0.5225 -0.787 -1.1566 -1.0098 -0.951 -->
  <!-- output y29 [1 1 7 8]: 0.047 0.047 1.802 1.802 -1.423 1.795 1.795 -0.753 0.047 0.047 1.802 1.802 -1.423 1.795 1.795 -0.753 -0.307 -0.307 1.311 1.311 -0.363 0.198 0.198 -1.89 -0.307 -0.307 1.311 1.311 -0.363 0.198 0.198 -1.89 1.014 1.014 0.153 0.153 -0.681 1.154 1.154 -0.787 1.014 1.014 0.153 0.153 -0.681 1.154 1.154 -0.787 -0.186 -0.186 -1.464 -1.464 -0.388 -1.186 -1.186 -0.951 -->
  <!-- output y30 [1 1 2 3]: -0.27872 0 0 -0.068432 0 0 -->
  <!-- output y31 [1 1 2 3]: -1.186 -1.186 1.014 -1.423 -1.186 1.795 -->
  <!-- output y32 [1 1 2 3]: -0.36424 -0.36203 -0.88497 -1.0627 -0.34924 -0.22861 -->
  <!-- output y33 [2 1 2 3]: 0.87044 0.074756 0.1351 0.3192 -0.33189 0.22489 -0.1665 0.46308 -0.69192 -0.45921 0.22119 -0.56606 -->
  <!-- output y34 [2 1 2 3]: 0.28585 1.0267 -0.47442 0.39422 0.51307 -0.22187 0.68941 -0.1744 -0.48127 0.41106 -0.17082 -0.099797 -->
  <!-- output y35 [2 1 2 3]: 0.55948 0.58964 -0.19161 0.56687 0.066 -0.052907 0.36888 0.057062 -0.73287 0.039625 0.17669 -0.33762 -->
  <!-- output y36 [1 4 4 3]: 49.783 235.24 255 53.331 238.79 255 255 143.96 37.451 179.16 0 0 0 158.81 255 131.24 255 255 248.79 7.5111 0 255 51.416 0 255 126.36 99.32 245.71 56.883 29.84 255 79.749 226.41 171.98 0 140.38 255 108.33 81.285 255 202.2 175.16 255 118.04 255 100.13 0 68.534 -->
  <!-- output y37 [1 4 4 3]: 255 195.49 127.82 255 199.03 131.37 24.893 169.72 255 0 0 133.36 255 119.06 51.393 255 255 209.27 0 33.279 202.98 0 77.184 246.89 13.208 181.15 240.39 0 111.67 170.91 255 50.203 255 255 0 171.98 0 163.11 222.36 89.043 255 255 255 88.491 255 221.02 0 100.13 -->
  <!-- output y38 [1 4 4 3]: 48.063 255 4.4514 51.611 255 7.9993 122.91 255 14.832 0 110.01 0 0 238.04 0 129.52 255 85.905 0 179.64 0 30.365 223.54 0 149.22 255 0 79.741 216.02 0 114.03 254.36 0 27.996 168.33 0 131.18 255 0 225.06 255 59.638 152.32 255 0 0 96.483 0 -->
</graph>
