<?xml version="1.0" encoding="UTF-8"?>
<graph name="collected" version="1" opset="21">
  <input name="x0" type="float32" shape="3 2"/>
  <input name="x1" type="float32" shape="2"/>
  <parameter name="n" type="int64" shape="">3</parameter>
  <parameter name="yes" type="bool" shape="">1</parameter>
  <parameter name="last" type="int64" shape="">-2</parameter>
  <node op="SplitToSequence" inputs="x0" outputs="rows" keepdims="0"/>
  <node op="SequenceEmpty" outputs="none"/>
  <node op="SequenceConstruct" inputs="x1" outputs="one"/>
  <node op="Loop" inputs="n yes none x1 one" outputs="pairs h all">
    <graph as="body" name="step">
      <input name="i" type="int64" shape=""/>
      <input name="on" type="bool" shape=""/>
      <input name="p" type="float32" container="sequence"/>
      <input name="old" type="float32" shape="2"/>
      <input name="q" type="float32" container="sequence"/>
      <node op="Identity" inputs="on" outputs="more"/>
      <node op="SequenceAt" inputs="rows i" outputs="row"/>
      <node op="Add" inputs="old row" outputs="sum"/>
      <node op="Tanh" inputs="sum" outputs="new"/>
      <node op="SequenceInsert" inputs="p sum" outputs="p1"/>
      <node op="SequenceInsert" inputs="p1 old" outputs="p2"/>
      <node op="SequenceInsert" inputs="q new" outputs="q1"/>
      <output name="more"/>
      <output name="p2"/>
      <output name="new"/>
      <output name="q1"/>
    </graph>
  </node>
  <node op="ConcatFromSequence" inputs="pairs" outputs="y0" axis="1" new_axis="1"/>
  <node op="ConcatFromSequence" inputs="all" outputs="y1" axis="0"/>
  <node op="SequenceAt" inputs="pairs last" outputs="y2"/>
  <output name="y0"/>
  <output name="y1"/>
  <output name="y2"/>
  <!-- input x0 [3 2]: -0.5019481 0.4671493 0.49385995 -0.5317321 -0.42437857 0.80389255 -->
  <!-- input x1 [2]: 0.30647334 0.6004891 -->
  <!-- output y0 [2 6]: -0.19547 0.30647 0.30084 -0.19302 -0.1323 0.29208 1.0676 0.60049 0.25684 0.78857 1.0552 0.25134 -->
  <!-- output y1 [8]: 0.30647 0.60049 -0.19302 0.78857 0.29208 0.25134 -0.13153 0.78383 -->
  <!-- output y2 [2]: -0.1323 1.0552 -->
</graph>
