<?xml version="1.0" encoding="UTF-8"?>
<graph name="indexing" version="1" opset="27">
  <input name="x0" type="float32" shape="3 4"/>
  <input name="x1" type="float32" shape="3 2"/>
  <input name="x2" type="float32" shape="2"/>
  <parameter name="t6" type="float32" shape="3">-1 0 0.5</parameter>
  <constant name="t9" type="int64" shape="1">0</constant>
  <constant name="t10" type="int64" shape="1">4</constant>
  <constant name="t11" type="int64" shape="1">2</constant>
  <constant name="t12" type="int64" shape="1">1</constant>
  <constant name="t17" type="int64" shape="">1</constant>
  <constant name="t20" type="int64" shape="">1</constant>
  <constant name="t23" type="int64" shape="">1</constant>
  <constant name="t26" type="int64" shape="">1</constant>
  <constant name="t29" type="int64" shape="">1</constant>
  <constant name="t32" type="int64" shape="">1</constant>
  <constant name="t35" type="int64" shape="">1</constant>
  <constant name="t38" type="int64" shape="2 2">1 2 0 3</constant>
  <constant name="t41" type="int64" shape="2">3 0</constant>
  <constant name="t42" type="int64" shape="">1</constant>
  <constant name="t45" type="int64" shape="">3</constant>
  <constant name="t46" type="float32" shape="">5</constant>
  <constant name="t47" type="float32" shape="">-1</constant>
  <constant name="t54" type="int64" shape="">1</constant>
  <constant name="t58" type="int64" shape="">1</constant>
  <node op="openvino.Relu" name="t3" inputs="x0" outputs="t3"/>
  <node op="openvino.NonZero" name="t4" opset="3" inputs="t3" outputs="y16" output_type="int64"/>
  <node op="openvino.Bucketize" name="t7" opset="3" inputs="x0 t6" outputs="y15" output_type="int32" with_right_bound="1"/>
  <node op="openvino.SliceScatter" name="t13" opset="15" inputs="x0 x1 t9 t10 t11 t12" outputs="y14"/>
  <node op="openvino.Abs" name="t15" inputs="x1" outputs="t15"/>
  <node op="openvino.Cast" name="t16" inputs="t15" outputs="t16" destination_type="int32"/>
  <node op="openvino.ScatterElements" name="t18" opset="12" inputs="x0 t16 x1 t17" outputs="y13" reduction="mean" use_init_val="0"/>
  <node op="openvino.ScatterElements" name="t21" opset="12" inputs="x0 t16 x1 t20" outputs="y12" reduction="prod" use_init_val="1"/>
  <node op="openvino.ScatterElements" name="t24" opset="12" inputs="x0 t16 x1 t23" outputs="y11" reduction="prod" use_init_val="0"/>
  <node op="openvino.ScatterElements" name="t27" opset="12" inputs="x0 t16 x1 t26" outputs="y10" reduction="max" use_init_val="1"/>
  <node op="openvino.ScatterElements" name="t30" opset="12" inputs="x0 t16 x1 t29" outputs="y9" reduction="max" use_init_val="0"/>
  <node op="openvino.ScatterElements" name="t33" opset="12" inputs="x0 t16 x1 t32" outputs="y8" reduction="sum" use_init_val="1"/>
  <node op="openvino.ScatterElements" name="t36" opset="12" inputs="x0 t16 x1 t35" outputs="y7" reduction="sum" use_init_val="0"/>
  <node op="openvino.ScatterND" name="t39" opset="15" inputs="x0 t38 x2" outputs="y6" reduction="none"/>
  <node op="openvino.ScatterUpdate" name="t43" opset="3" inputs="x0 t41 x1 t42" outputs="y5"/>
  <node op="openvino.OneHot" name="t48" inputs="t16 t45 t46 t47" outputs="y4" axis="1"/>
  <node op="openvino.GatherND" name="t50" opset="8" inputs="x0 t16" outputs="y3" batch_dims="0"/>
  <node op="openvino.GatherElements" name="t52" opset="6" inputs="x0 t16" outputs="y2" axis="1"/>
  <node op="openvino.Gather" name="t55" opset="8" inputs="x0 t16 t54" outputs="y1" batch_dims="1"/>
  <node op="openvino.Neg" name="t57" inputs="t16" outputs="t57"/>
  <node op="openvino.Gather" name="t59" opset="8" inputs="x0 t57 t58" outputs="y0" batch_dims="0"/>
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
</graph>
