<?xml version="1.0" encoding="UTF-8"?>
<graph name="shapes" version="1" opset="27">
  <input name="x0" type="float32" shape="2 4 2 2"/>
  <input name="x1" type="float32" shape="3 1 2"/>
  <input name="x2" type="float32" shape="3"/>
  <constant name="t3" type="int64" shape="">0</constant>
  <constant name="t5" type="int64" shape="">0</constant>
  <constant name="t6" type="int64" shape="">0</constant>
  <constant name="t8" type="int64" shape="">1</constant>
  <constant name="t10" type="int64" shape="3">2 1 0</constant>
  <constant name="t14" type="int64" shape="4">1 2 1 1</constant>
  <constant name="t15" type="int64" shape="4">0 1 0 0</constant>
  <constant name="t16" type="int64" shape="4">0 2 0 0</constant>
  <constant name="t19" type="int64" shape="4">1 1 3 1</constant>
  <constant name="t20" type="int64" shape="4">0 0 1 0</constant>
  <constant name="t21" type="int64" shape="4">0 0 0 0</constant>
  <constant name="t26" type="int64" shape="4">1 8 2 2</constant>
  <constant name="t32" type="int64" shape="4">1 8 2 2</constant>
  <constant name="t38" type="int64" shape="2">3 2</constant>
  <constant name="t41" type="int64" shape="1">0</constant>
  <constant name="t44" type="int64" shape="2">1 -1</constant>
  <constant name="t45" type="int64" shape="2">0 2</constant>
  <constant name="t48" type="int64" shape="3">-1 0 1</constant>
  <constant name="t49" type="int64" shape="3">0 1 0</constant>
  <constant name="t50" type="float32" shape="">7</constant>
  <constant name="t53" type="int64" shape="3">2 0 0</constant>
  <constant name="t54" type="int64" shape="3">0 0 1</constant>
  <constant name="Constant_65560" type="float32" shape="">0</constant>
  <constant name="t57" type="int64" shape="3">2 0 0</constant>
  <constant name="t58" type="int64" shape="3">0 0 1</constant>
  <constant name="Constant_65565" type="float32" shape="">0</constant>
  <constant name="t61" type="int64" shape="3">2 0 0</constant>
  <constant name="t62" type="int64" shape="3">0 0 1</constant>
  <constant name="Constant_65570" type="float32" shape="">0</constant>
  <constant name="t65" type="int64" shape="2">0 -2</constant>
  <constant name="t66" type="int64" shape="2">1 0</constant>
  <constant name="t67" type="int64" shape="2">1 -1</constant>
  <constant name="t70" type="int64" shape="3">0 0 1</constant>
  <constant name="t71" type="int64" shape="3">0 0 2</constant>
  <constant name="t72" type="int64" shape="3">1 1 1</constant>
  <constant name="t75" type="int64" shape="2">1 1</constant>
  <constant name="t76" type="int64" shape="2">0 0</constant>
  <constant name="t77" type="int64" shape="2">1 2</constant>
  <constant name="t80" type="int64" shape="1">3</constant>
  <constant name="t81" type="int64" shape="1">-9</constant>
  <constant name="t82" type="int64" shape="1">-2</constant>
  <constant name="t83" type="int64" shape="1">1</constant>
  <constant name="t89" type="int64" shape="">0</constant>
  <constant name="t90" type="int64" shape="2">1 -1</constant>
  <constant name="t94" type="int64" shape="">1</constant>
  <constant name="t98" type="int64" shape="2">3 2</constant>
  <constant name="t99" type="int64" shape="1">0</constant>
  <constant name="t102" type="int64" shape="2">2 1</constant>
  <constant name="t105" type="int64" shape="4">2 1 1 1</constant>
  <constant name="t108" type="int64" shape="4">2 0 3 1</constant>
  <constant name="t111" type="int64" shape="2">-1 1</constant>
  <constant name="t116" type="int64" shape="2">0 -1</constant>
  <node op="openvino.Shape" name="t4" opset="3" inputs="x1" outputs="t4" output_type="int64"/>
  <node op="openvino.Gather" name="t7" opset="8" inputs="t4 t5 t6" outputs="t7" batch_dims="0"/>
  <node op="openvino.Range" name="t9" opset="4" inputs="t3 t7 t8" outputs="t9" output_type="float32"/>
  <node op="openvino.Transpose" name="t11" inputs="x1 t10" outputs="t11"/>
  <node op="openvino.Mul" name="t12" inputs="t9 t11" outputs="y30" auto_broadcast="numpy"/>
  <node op="openvino.BatchToSpace" name="t17" opset="2" inputs="x0 t14 t15 t16" outputs="y29"/>
  <node op="openvino.SpaceToBatch" name="t22" opset="2" inputs="x0 t19 t20 t21" outputs="y28"/>
  <node op="openvino.SpaceToDepth" name="t24" inputs="x0" outputs="y27" blocksize="2" mode="depth_first"/>
  <node op="openvino.Reshape" name="t27" inputs="x0 t26" outputs="t27" special_zero="0"/>
  <node op="openvino.DepthToSpace" name="t28" inputs="t27" outputs="y26" blocksize="2" mode="depth_first"/>
  <node op="openvino.SpaceToDepth" name="t30" inputs="x0" outputs="y25" blocksize="2" mode="blocks_first"/>
  <node op="openvino.Reshape" name="t33" inputs="x0 t32" outputs="t33" special_zero="0"/>
  <node op="openvino.DepthToSpace" name="t34" inputs="t33" outputs="y24" blocksize="2" mode="blocks_first"/>
  <node op="openvino.ShuffleChannels" name="t36" inputs="x0" outputs="y23" axis="1" group="2"/>
  <node op="openvino.ReverseSequence" name="t39" inputs="x0 t38" outputs="y22" batch_axis="0" time_axis="1"/>
  <node op="openvino.Reverse" name="t42" inputs="x1 t41" outputs="y21" mode="index"/>
  <node op="openvino.Roll" name="t46" opset="7" inputs="x1 t44 t45" outputs="y20"/>
  <node op="openvino.Pad" name="t51" opset="12" inputs="x1 t48 t49 t50" outputs="y19" pad_mode="constant"/>
  <node op="openvino.Pad" name="t55" opset="12" inputs="x1 t53 t54 Constant_65560" outputs="y18" pad_mode="symmetric"/>
  <node op="openvino.Pad" name="t59" opset="12" inputs="x1 t57 t58 Constant_65565" outputs="y17" pad_mode="reflect"/>
  <node op="openvino.Pad" name="t63" opset="12" inputs="x1 t61 t62 Constant_65570" outputs="y16" pad_mode="edge"/>
  <node op="openvino.StridedSlice" name="t68" inputs="x0 t65 t66 t67" outputs="y15" begin_mask="0, 0" end_mask="0, 1"/>
  <node op="openvino.StridedSlice" name="t73" inputs="x0 t70 t71 t72" outputs="y14" begin_mask="0, 0, 0" end_mask="0, 0, 0" new_axis_mask="1, 0, 0" shrink_axis_mask="0, 0, 0" ellipsis_mask="0, 1, 0"/>
  <node op="openvino.StridedSlice" name="t78" inputs="x0 t75 t76 t77" outputs="y13" begin_mask="0, 0" end_mask="0, 1" new_axis_mask="0, 0" shrink_axis_mask="1, 0"/>
  <node op="openvino.Slice" name="t84" opset="8" inputs="x0 t80 t81 t82 t83" outputs="y12"/>
  <node op="openvino.Exp" name="t86" inputs="x1" outputs="t86"/>
  <node op="openvino.Concat" name="t87" inputs="x1 t86" outputs="y11" axis="-1"/>
  <node op="openvino.VariadicSplit" name="t91" inputs="x1 t89 t90" outputs="y9 y10"/>
  <node op="openvino.Split" name="t95" inputs="x0 t94" outputs="y7 y8" num_splits="2"/>
  <node op="openvino.Expand" name="t100" opset="3" inputs="x2 t98 t99" outputs="y6" mode="explicit"/>
  <node op="openvino.Expand" name="t103" opset="3" inputs="x1 t102" outputs="y5" mode="bidirectional"/>
  <node op="openvino.Tile" name="t106" inputs="x1 t105" outputs="y4"/>
  <node op="openvino.Transpose" name="t109" inputs="x0 t108" outputs="y3"/>
  <node op="openvino.Unsqueeze" name="t112" inputs="x1 t111" outputs="y2"/>
  <node op="openvino.Squeeze" name="t114" opset="15" inputs="x1" outputs="y1" allow_axis_skip="0"/>
  <node op="openvino.Reshape" name="t117" inputs="x0 t116" outputs="y0" special_zero="1"/>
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
  <!-- input x0 [2 4 2 2]: 0.047 1.802 -1.423 1.795 -0.753 -0.307 1.311 -0.363 0.198 -1.89 1.014 0.153 -0.681 1.154 -0.787 -0.186 -1.464 -0.388 -1.186 -0.951 1.001 -0.878 -0.059 1.923 1.847 0.899 0.165 -0.892 -1.357 1.88 0.064 -1.537 -->
  <!-- input x1 [3 1 2]: 0.494 1.107 0.452 1.669 -1.842 0.114 -->
  <!-- input x2 [3]: -0.163 -1.751 0.565 -->
  <!-- output y0 [2 16]: 0.047 1.802 -1.423 1.795 -0.753 -0.307 1.311 -0.363 0.198 -1.89 1.014 0.153 -0.681 1.154 -0.787 -0.186 -1.464 -0.388 -1.186 -0.951 1.001 -0.878 -0.059 1.923 1.847 0.899 0.165 -0.892 -1.357 1.88 0.064 -1.537 -->
  <!-- output y1 [3 2]: 0.494 1.107 0.452 1.669 -1.842 0.114 -->
  <!-- output y2 [3 1 1 2 1]: 0.494 1.107 0.452 1.669 -1.842 0.114 -->
  <!-- output y3 [2 2 2 4]: 0.047 -0.753 0.198 -0.681 1.802 -0.307 -1.89 1.154 -1.464 1.001 1.847 -1.357 -0.388 -0.878 0.899 1.88 -1.423 1.311 1.014 -0.787 1.795 -0.363 0.153 -0.186 -1.186 -0.059 0.165 0.064 -0.951 1.923 -0.892 -1.537 -->
  <!-- output y4 [2 3 1 2]: 0.494 1.107 0.452 1.669 -1.842 0.114 0.494 1.107 0.452 1.669 -1.842 0.114 -->
  <!-- output y5 [3 2 2]: 0.494 1.107 0.494 1.107 0.452 1.669 0.452 1.669 -1.842 0.114 -1.842 0.114 -->
  <!-- output y6 [3 2]: -0.163 -0.163 -1.751 -1.751 0.565 0.565 -->
  <!-- output y7 [2 2 2 2]: 0.047 1.802 -1.423 1.795 -0.753 -0.307 1.311 -0.363 -1.464 -0.388 -1.186 -0.951 1.001 -0.878 -0.059 1.923 -->
  <!-- output y8 [2 2 2 2]: 0.198 -1.89 1.014 0.153 -0.681 1.154 -0.787 -0.186 1.847 0.899 0.165 -0.892 -1.357 1.88 0.064 -1.537 -->
  <!-- output y9 [1 1 2]: 0.494 1.107 -->
  <!-- output y10 [2 1 2]: 0.452 1.669 -1.842 0.114 -->
  <!-- output y11 [3 1 4]: 0.494 1.107 1.6389 3.0253 0.452 1.669 1.5715 5.3069 -1.842 0.114 0.1585 1.1208 -->
  <!-- output y12 [2 2 2 2]: -0.681 1.154 -0.787 -0.186 -0.753 -0.307 1.311 -0.363 -1.357 1.88 0.064 -1.537 1.001 -0.878 -0.059 1.923 -->
  <!-- output y13 [2 2 2]: 1.001 -0.878 -0.059 1.923 -1.357 1.88 0.064 -1.537 -->
  <!-- output y14 [1 2 4 2 1]: 1.802 1.795 -0.307 -0.363 -1.89 0.153 1.154 -0.186 -0.388 -0.951 -0.878 1.923 0.899 -0.892 1.88 -1.537 -->
  <!-- output y15 [1 3 2 2]: 0.198 -1.89 1.014 0.153 -0.753 -0.307 1.311 -0.363 0.047 1.802 -1.423 1.795 -->
  <!-- output y16 [5 1 3]: 0.494 1.107 1.107 0.494 1.107 1.107 0.494 1.107 1.107 0.452 1.669 1.669 -1.842 0.114 0.114 -->
  <!-- output y17 [5 1 3]: -1.842 0.114 -1.842 0.452 1.669 0.452 0.494 1.107 0.494 0.452 1.669 0.452 -1.842 0.114 -1.842 -->
  <!-- output y18 [5 1 3]: 0.452 1.669 1.669 0.494 1.107 1.107 0.494 1.107 1.107 0.452 1.669 1.669 -1.842 0.114 0.114 -->
  <!-- output y19 [2 2 3]: 7 0.452 1.669 7 7 7 7 -1.842 0.114 7 7 7 -->
  <!-- output y20 [3 1 2]: 0.114 -1.842 1.107 0.494 1.669 0.452 -->
  <!-- output y21 [3 1 2]: -1.842 0.114 0.452 1.669 0.494 1.107 -->
  <!-- output y22 [2 4 2 2]: 0.198 -1.89 1.014 0.153 -0.753 -0.307 1.311 -0.363 0.047 1.802 -1.423 1.795 -0.681 1.154 -0.787 -0.186 1.001 -0.878 -0.059 1.923 -1.464 -0.388 -1.186 -0.951 1.847 0.899 0.165 -0.892 -1.357 1.88 0.064 -1.537 -->
  <!-- output y23 [2 4 2 2]: 0.047 1.802 -1.423 1.795 0.198 -1.89 1.014 0.153 -0.753 -0.307 1.311 -0.363 -0.681 1.154 -0.787 -0.186 -1.464 -0.388 -1.186 -0.951 1.847 0.899 0.165 -0.892 1.001 -0.878 -0.059 1.923 -1.357 1.88 0.064 -1.537 -->
  <!-- output y24 [1 2 4 4]: 0.047 0.198 1.802 -1.89 -1.464 1.847 -0.388 0.899 -1.423 1.014 1.795 0.153 -1.186 0.165 -0.951 -0.892 -0.753 -0.681 -0.307 1.154 1.001 -1.357 -0.878 1.88 1.311 -0.787 -0.363 -0.186 -0.059 0.064 1.923 -1.537 -->
  <!-- output y25 [2 16 1 1]: 0.047 -0.753 0.198 -0.681 1.802 -0.307 -1.89 1.154 -1.423 1.311 1.014 -0.787 1.795 -0.363 0.153 -0.186 -1.464 1.001 1.847 -1.357 -0.388 -0.878 0.899 1.88 -1.186 -0.059 0.165 0.064 -0.951 1.923 -0.892 -1.537 -->
  <!-- output y26 [1 2 4 4]: 0.047 -0.753 1.802 -0.307 0.198 -0.681 -1.89 1.154 -1.423 1.311 1.795 -0.363 1.014 -0.787 0.153 -0.186 -1.464 1.001 -0.388 -0.878 1.847 -1.357 0.899 1.88 -1.186 -0.059 -0.951 1.923 0.165 0.064 -0.892 -1.537 -->
  <!-- output y27 [2 16 1 1]: 0.047 1.802 -1.423 1.795 -0.753 -0.307 1.311 -0.363 0.198 -1.89 1.014 0.153 -0.681 1.154 -0.787 -0.186 -1.464 -0.388 -1.186 -0.951 1.001 -0.878 -0.059 1.923 1.847 0.899 0.165 -0.892 -1.357 1.88 0.064 -1.537 -->
  <!-- output y28 [6 4 1 2]: 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0.047 1.802 -0.753 -0.307 0.198 -1.89 -0.681 1.154 -1.464 -0.388 1.001 -0.878 1.847 0.899 -1.357 1.88 -1.423 1.795 1.311 -0.363 1.014 0.153 -0.787 -0.186 -1.186 -0.951 -0.059 1.923 0.165 -0.892 0.064 -1.537 -->
  <!-- output y29 [1 5 2 2]: -1.464 -0.388 -1.186 -0.951 -0.753 -0.307 1.311 -0.363 1.001 -0.878 -0.059 1.923 0.198 -1.89 1.014 0.153 1.847 0.899 0.165 -0.892 -->
  <!-- output y30 [2 1 3]: 0 0.452 -3.684 0 1.669 0.228 -->
</graph>
