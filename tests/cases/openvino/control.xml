<?xml version="1.0" encoding="UTF-8"?>
<graph name="control" version="1" opset="27">
  <input name="x0" type="float32" shape="2 4"/>
  <input name="x1" type="float32" shape="2 1"/>
  <input name="x2" type="float32" shape="1"/>
  <constant name="t3" type="float32" shape="">0</constant>
  <constant name="t7" type="int64" shape="">9</constant>
  <constant name="t8" type="bool" shape="">1</constant>
  <node op="openvino.Less" name="t4" inputs="x2 t3" outputs="t4" auto_broadcast="numpy"/>
  <node op="openvino.If" name="t5" opset="8" inputs="t4 x0" outputs="y5" then_sources="1" then_results="0" else_sources="1" else_results="0">
    <graph as="then_branch" name="then_branch">
      <input name="Parameter_141014"/>
      <node op="openvino.Exp" name="Exp_141016" inputs="Parameter_141014" outputs="Result_141017"/>
      <output name="Result_141017"/>
    </graph>
    <graph as="else_branch" name="else_branch">
      <input name="Parameter_141015"/>
      <node op="openvino.Abs" name="Abs_141018" inputs="Parameter_141015" outputs="Result_141019"/>
      <output name="Result_141019"/>
    </graph>
  </node>
  <node op="openvino.Loop" name="t9" opset="5" inputs="t7 t8 x1" outputs="y4" counter="0" counter_type="int64" counter_rank="0" condition="1" sources="-1 2" results="0" back_edges="-1 0" input_slices="0 0 0 0 0 0 0 0 0 0" output_slices="0 0 0 0 0">
    <graph as="body" name="body">
      <input name="Parameter_140996"/>
      <input name="Parameter_140997"/>
      <constant name="Constant_141001" type="int64" shape="">3</constant>
      <node op="openvino.Less" name="Less_141002" inputs="Parameter_140996 Constant_141001" outputs="Result_141003" auto_broadcast="numpy"/>
      <node op="openvino.Cast" name="Convert_140998" inputs="Parameter_140996" outputs="Convert_140998" destination_type="float32"/>
      <node op="openvino.Add" name="Add_140999" inputs="Parameter_140997 Convert_140998" outputs="Result_141000" auto_broadcast="numpy"/>
      <output name="Result_141000"/>
      <output name="Result_141003"/>
    </graph>
  </node>
  <node op="openvino.TensorIterator" name="t11" inputs="x0 x1" outputs="y2 y3" sources="0 1" results="0 0" back_edges="-1 0" input_slices="1 -1 0 -1 1 0 0 0 0 0" output_slices="1 -1 0 -1 1 0 0 0 0 0">
    <graph as="body" name="body">
      <input name="Parameter_140990"/>
      <input name="Parameter_140991"/>
      <node op="openvino.Add" name="Add_140992" inputs="Parameter_140991 Parameter_140990" outputs="Add_140992" auto_broadcast="numpy"/>
      <node op="openvino.Tanh" name="Tanh_140993" inputs="Add_140992" outputs="Result_140994"/>
      <output name="Result_140994"/>
    </graph>
  </node>
  <node op="openvino.TensorIterator" name="t14" inputs="x0 x1" outputs="y0 y1" sources="0 1" results="0 0" back_edges="-1 0" input_slices="1 0 -1 1 1 0 0 0 0 0" output_slices="1 0 -1 1 1 0 0 0 0 0">
    <graph as="body" name="body">
      <input name="Parameter_140984"/>
      <input name="Parameter_140985"/>
      <node op="openvino.Add" name="Add_140986" inputs="Parameter_140985 Parameter_140984" outputs="Add_140986" auto_broadcast="numpy"/>
      <node op="openvino.Tanh" name="Tanh_140987" inputs="Add_140986" outputs="Result_140988"/>
      <output name="Result_140988"/>
    </graph>
  </node>
  <output name="y0"/>
  <output name="y1"/>
  <output name="y2"/>
  <output name="y3"/>
  <output name="y4"/>
  <output name="y5"/>
  <!-- input x0 [2 4]: 0.047 1.802 -1.423 1.795 -0.753 -0.307 1.311 -0.363 -->
  <!-- input x1 [2 1]: 0.198 -1.89 -->
  <!-- input x2 [1]: 1.014 -->
  <!-- output y0 [2 4]: 0.24021 0.96689 -0.42691 0.87826 -0.98993 -0.86093 0.42196 0.058888 -->
  <!-- output y1 [2 1]: 0.87826 0.058888 -->
  <!-- output y2 [2 4]: 0.72883 0.87923 -0.42965 0.96353 -0.6285 0.014073 0.32107 -0.97816 -->
  <!-- output y3 [2 1]: 0.72883 -0.6285 -->
  <!-- output y4 [2 1]: 6.198 4.11 -->
  <!-- output y5 [2 4]: 0.047 1.802 1.423 1.795 0.753 0.307 1.311 0.363 -->
</graph>
