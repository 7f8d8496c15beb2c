<?xml version="1.0" encoding="UTF-8"?>
<graph name="gauge" version="1" opset="21" record="gauge.safetensors">
  <input name="mesure%20à%20lire" type="float32" shape="N 2"/>
  <state name="total" type="float32" shape="1 2" next="raised"/>
  <parameter name="layer.weight" type="float32" shape="2 2"/>
  <constant name="layer.stored" type="int8" shape="2" scale="0.25" zero-point="0">4 -24</constant>
  <constant name="layer.step" type="float32" shape="">0.25</constant>
  <node op="DequantizeLinear" inputs="layer.stored layer.step" outputs="layer.bias"/>
  <node op="Gemm" inputs="mesure%20à%20lire layer.weight layer.bias" outputs="layer.sum"/>
  <node op="LeakyRelu" inputs="layer.sum" outputs="rise" alpha="0.25"/>
  <node op="Add" inputs="total rise" outputs="raised"/>
  <node op="ReduceSum" inputs="raised -" outputs="level" keepdims="0"/>
  <node op="Constant" outputs="most">
    <tensor as="value" type="float32" shape="">4</tensor>
  </node>
  <node op="Greater" inputs="level most" outputs="over"/>
  <node op="If" inputs="over" outputs="chosen">
    <graph as="then_branch">
      <node op="Neg" inputs="raised" outputs="n"/>
      <output name="n"/>
    </graph>
    <graph as="else_branch">
      <output name="raised"/>
    </graph>
    <result name="chosen" shape="1 2"/>
  </node>
  <output name="y" from="chosen"/>
</graph>
