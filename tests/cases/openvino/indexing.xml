<?xml version="1.0" encoding="UTF-8"?>
<graph name="indexing" version="1" opset="27">
  <input name="x0" type="float32" shape="3 4"/>
  <input name="x1" type="float32" shape="3 2"/>
  <input name="x2" type="float32" shape="2"/>
  <parameter name="t9" type="float32" shape="4">-1 0 0 1</parameter>
  <parameter name="t13" type="float32" shape="4">-1 0 0 1</parameter>
  <parameter name="t20" type="float32" shape="3">-1 0 0.5</parameter>
  <constant name="t23" type="int64" shape="1">0</constant>
  <constant name="t24" type="int64" shape="1">4</constant>
  <constant name="t25" type="int64" shape="1">2</constant>
  <constant name="t26" type="int64" shape="1">1</constant>
  <constant name="t31" type="int64" shape="">1</constant>
  <constant name="t34" type="int64" shape="">1</constant>
  <constant name="t37" type="int64" shape="">1</constant>
  <constant name="t40" type="int64" shape="">1</constant>
  <constant name="t43" type="int64" shape="">1</constant>
  <constant name="t46" type="int64" shape="">1</constant>
  <constant name="t49" type="int64" shape="">1</constant>
  <constant name="t52" type="int64" shape="2 2">1 2 0 3</constant>
  <constant name="t55" type="int64" shape="2">3 0</constant>
  <constant name="t56" type="int64" shape="">1</constant>
  <constant name="t59" type="int64" shape="">3</constant>
  <constant name="t60" type="float32" shape="">5</constant>
  <constant name="t61" type="float32" shape="">-1</constant>
  <constant name="t68" type="int64" shape="">1</constant>
  <constant name="t72" type="int64" shape="">1</constant>
  <node op="openvino.Floor" name="t3" inputs="x0" outputs="t3"/>
  <node op="openvino.Unique" name="t4" opset="10" inputs="t3" outputs="y19 y20 y21 y22" sorted="1" index_element_type="int64" count_element_type="int64"/>
  <node op="openvino.Floor" name="t10" inputs="x0" outputs="t10"/>
  <node op="openvino.SearchSorted" name="t11" opset="15" inputs="t9 t10" outputs="y18" right_mode="1" output_type="int64"/>
  <node op="openvino.Floor" name="t14" inputs="x0" outputs="t14"/>
  <node op="openvino.SearchSorted" name="t15" opset="15" inputs="t13 t14" outputs="y17" right_mode="0" output_type="int64"/>
  <node op="openvino.Relu" name="t17" inputs="x0" outputs="t17"/>
  <node op="openvino.NonZero" name="t18" opset="3" inputs="t17" outputs="y16" output_type="int64"/>
  <node op="openvino.Bucketize" name="t21" opset="3" inputs="x0 t20" outputs="y15" output_type="int32" with_right_bound="1"/>
  <node op="openvino.SliceScatter" name="t27" opset="15" inputs="x0 x1 t23 t24 t25 t26" outputs="y14"/>
  <node op="openvino.Abs" name="t29" inputs="x1" outputs="t29"/>
  <node op="openvino.Cast" name="t30" inputs="t29" outputs="t30" destination_type="int32"/>
  <node op="openvino.ScatterElements" name="t32" opset="12" inputs="x0 t30 x1 t31" outputs="y13" reduction="mean" use_init_val="0"/>
  <node op="openvino.ScatterElements" name="t35" opset="12" inputs="x0 t30 x1 t34" outputs="y12" reduction="prod" use_init_val="1"/>
  <node op="openvino.ScatterElements" name="t38" opset="12" inputs="x0 t30 x1 t37" outputs="y11" reduction="prod" use_init_val="0"/>
  <node op="openvino.ScatterElements" name="t41" opset="12" inputs="x0 t30 x1 t40" outputs="y10" reduction="max" use_init_val="1"/>
  <node op="openvino.ScatterElements" name="t44" opset="12" inputs="x0 t30 x1 t43" outputs="y9" reduction="max" use_init_val="0"/>
  <node op="openvino.ScatterElements" name="t47" opset="12" inputs="x0 t30 x1 t46" outputs="y8" reduction="sum" use_init_val="1"/>
  <node op="openvino.ScatterElements" name="t50" opset="12" inputs="x0 t30 x1 t49" outputs="y7" reduction="sum" use_init_val="0"/>
  <node op="openvino.ScatterND" name="t53" opset="15" inputs="x0 t52 x2" outputs="y6" reduction="none"/>
  <node op="openvino.ScatterUpdate" name="t57" opset="3" inputs="x0 t55 x1 t56" outputs="y5"/>
  <node op="openvino.OneHot" name="t62" inputs="t30 t59 t60 t61" outputs="y4" axis="1"/>
  <node op="openvino.GatherND" name="t64" opset="8" inputs="x0 t30" outputs="y3" batch_dims="0"/>
  <node op="openvino.GatherElements" name="t66" opset="6" inputs="x0 t30" outputs="y2" axis="1"/>
  <node op="openvino.Gather" name="t69" opset="8" inputs="x0 t30 t68" outputs="y1" batch_dims="1"/>
  <node op="openvino.Neg" name="t71" inputs="t30" outputs="t71"/>
  <node op="openvino.Gather" name="t73" opset="8" inputs="x0 t71 t72" outputs="y0" batch_dims="0"/>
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
  <!-- input x0 [3 4]: 0.047 1.802 -1.423 1.795 -0.753 -0.307 1.311 -0.363 0.198 -1.89 1.014 0.153 -->
  <!-- input x1 [3 2]: -0.681 1.154 -0.787 -0.186 -1.464 -0.388 -->
  <!-- input x2 [2]: -1.186 -0.951 -->
  <!-- output y0 [3 3 2]: 0.047 1.795 0.047 0.047 1.795 0.047 -0.753 -0.363 -0.753 -0.753 -0.363 -0.753 0.198 0.153 0.198 0.198 0.153 0.198 -->
  <!-- output y1 [3 2]: 0.047 1.802 -0.753 -0.753 -1.89 0.198 -->
  <!-- output y2 [3 2]: 0.047 1.802 -0.753 -0.753 -1.89 0.198 -->
  <!-- output y3 [3]: 1.802 0.047 -0.753 -->
  <!-- output y4 [3 3 2]: 5 -1 -1 5 -1 -1 5 5 -1 -1 -1 -1 -1 5 5 -1 -1 -1 -->
  <!-- output y5 [3 4]: 1.154 1.802 -1.423 -0.681 -0.186 -0.307 1.311 -0.787 -0.388 -1.89 1.014 -1.464 -->
  <!-- output y6 [3 4]: 0.047 1.802 -1.423 -0.951 -0.753 -0.307 -1.186 -0.363 0.198 -1.89 1.014 0.153 -->
  <!-- output y7 [3 4]: -0.681 1.154 -1.423 1.795 -0.973 -0.307 1.311 -0.363 -0.388 -1.464 1.014 0.153 -->
  <!-- output y8 [3 4]: -0.634 2.956 -1.423 1.795 -1.726 -0.307 1.311 -0.363 -0.19 -3.354 1.014 0.153 -->
  <!-- output y9 [3 4]: -0.681 1.154 -1.423 1.795 -0.186 -0.307 1.311 -0.363 -0.388 -1.464 1.014 0.153 -->
  <!-- output y10 [3 4]: 0.047 1.802 -1.423 1.795 -0.186 -0.307 1.311 -0.363 0.198 -1.464 1.014 0.153 -->
  <!-- output y11 [3 4]: -0.681 1.154 -1.423 1.795 0.14638 -0.307 1.311 -0.363 -0.388 -1.464 1.014 0.153 -->
  <!-- output y12 [3 4]: -0.032007 2.0795 -1.423 1.795 -0.11023 -0.307 1.311 -0.363 -0.076824 2.767 1.014 0.153 -->
  <!-- output y13 [3 4]: -0.681 1.154 -1.423 1.795 -0.4865 -0.307 1.311 -0.363 -0.388 -1.464 1.014 0.153 -->
  <!-- output y14 [3 4]: -0.681 1.802 1.154 1.795 -0.787 -0.307 -0.186 -0.363 -1.464 -1.89 -0.388 0.153 -->
  <!-- output y15 [3 4]: 2 3 0 3 1 1 3 1 2 0 3 2 -->
  <!-- output y16 [2 7]: 0 0 0 1 2 2 2 0 1 3 2 0 2 3 -->
  <!-- output y17 [3 4]: 1 3 0 3 0 0 3 0 1 0 3 1 -->
  <!-- output y18 [3 4]: 3 4 0 4 1 1 4 1 3 0 4 3 -->
  <!-- output y19 [4]: -2 -1 0 1 -->
  <!-- output y20 [4]: 2 4 0 1 -->
  <!-- output y21 [12]: 2 3 0 3 1 1 3 1 2 0 3 2 -->
  <!-- output y22 [4]: 2 3 3 4 -->
</graph>
