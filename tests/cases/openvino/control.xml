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
      <input name="Parameter_165553"/>
      <node op="openvino.Exp" name="Exp_165555" inputs="Parameter_165553" outputs="Result_165556"/>
      <output name="Result_165556"/>
    </graph>
    <graph as="else_branch" name="else_branch">
      <input name="Parameter_165554"/>
      <node op="openvino.Abs" name="Abs_165557" inputs="Parameter_165554" outputs="Result_165558"/>
      <output name="Result_165558"/>
    </graph>
  </node>
  <node op="openvino.Loop" name="t9" opset="5" inputs="t7 t8 x1" outputs="y4" counter="0" counter_type="int64" counter_rank="0" condition="1" sources="-1 2" results="0" back_edges="-1 0" input_slices="0 0 0 0 0 0 0 0 0 0" output_slices="0 0 0 0 0">
    <graph as="body" name="body">
      <input name="Parameter_165535"/>
      <input name="Parameter_165536"/>
      <constant name="Constant_165540" type="int64" shape="">3</constant>
      <node op="openvino.Less" name="Less_165541" inputs="Parameter_165535 Constant_165540" outputs="Result_165542" auto_broadcast="numpy"/>
      <node op="openvino.Cast" name="Convert_165537" inputs="Parameter_165535" outputs="Convert_165537" destination_type="float32"/>
      <node op="openvino.Add" name="Add_165538" inputs="Parameter_165536 Convert_165537" outputs="Result_165539" auto_broadcast="numpy"/>
      <output name="Result_165539"/>
      <output name="Result_165542"/>
    </graph>
  </node>
  <node op="openvino.TensorIterator" name="t11" inputs="x0 x1" outputs="y2 y3" sources="0 1" results="0 0" back_edges="-1 0" input_slices="1 -1 0 -1 1 0 0 0 0 0" output_slices="1 -1 0 -1 1 0 0 0 0 0">
    <graph as="body" name="body">
      <input name="Parameter_165529"/>
      <input name="Parameter_165530"/>
      <node op="openvino.Add" name="Add_165531" inputs="Parameter_165530 Parameter_165529" outputs="Add_165531" auto_broadcast="numpy"/>
      <node op="openvino.Tanh" name="Tanh_165532" inputs="Add_165531" outputs="Result_165533"/>
      <output name="Result_165533"/>
    </graph>
  </node>
  <node op="openvino.TensorIterator" name="t14" inputs="x0 x1" outputs="y0 y1" sources="0 1" results="0 0" back_edges="-1 0" input_slices="1 0 -1 1 1 0 0 0 0 0" output_slices="1 0 -1 1 1 0 0 0 0 0">
    <graph as="body" name="body">
      <input name="Parameter_165523"/>
      <input name="Parameter_165524"/>
      <node op="openvino.Add" name="Add_165525" inputs="Parameter_165524 Parameter_165523" outputs="Add_165525" auto_broadcast="numpy"/>
      <node op="openvino.Tanh" name="Tanh_165526" inputs="Add_165525" outputs="Result_165527"/>
      <output name="Result_165527"/>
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
