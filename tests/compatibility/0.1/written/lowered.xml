<?xml version="1.0" encoding="UTF-8"?>
<graph name="gauge" version="1" opset="21">
  <input name="mesure%20à%20lire" type="float32" shape="1 2"/>
  <state name="total" type="float32" shape="1 2" next="raised"/>
  <parameter name="layer.weight" type="float32" shape="2 2">1 -2 0.5 3</parameter>
  <constant name="t1" type="float32" shape="2">1 -6</constant>
  <constant name="t2" type="float32" shape="">0.25</constant>
  <constant name="t4" type="float32" shape="">4</constant>
  <node op="ingot.MatMul" name="layer.sum" inputs="mesure%20à%20lire layer.weight t1" outputs="layer.sum">
    <result name="layer.sum" type="float32" shape="1 2"/>
  </node>
  <node op="ingot.Map" name="rise" inputs="layer.sum t2" outputs="rise" operation="leaky_relu">
    <result name="rise" type="float32" shape="1 2"/>
  </node>
  <node op="ingot.Map" name="raised" inputs="total rise" outputs="raised" operation="add">
    <result name="raised" type="float32" shape="1 2"/>
  </node>
  <node op="ingot.Reduce" name="level" inputs="raised" outputs="t3" axes="0 1" operation="add">
    <result name="t3" type="float32" shape="1 1"/>
  </node>
  <node op="ingot.Reshape" name="level" inputs="t3" outputs="level" shape="">
    <result name="level" type="float32" shape=""/>
  </node>
  <node op="ingot.Map" name="over" inputs="t4 level" outputs="over" operation="less">
    <result name="over" type="bool" shape=""/>
  </node>
  <node op="ingot.If" name="chosen" inputs="over raised" outputs="y">
    <graph as="else_branch" name="body">
      <input name="t5" type="float32" shape="1 2"/>
      <output name="t5"/>
    </graph>
    <graph as="then_branch" name="body">
      <input name="t6" type="float32" shape="1 2"/>
      <node op="ingot.Map" name="n" inputs="t6" outputs="n" operation="neg">
        <result name="n" type="float32" shape="1 2"/>
      </node>
      <output name="n"/>
    </graph>
    <result name="y" type="float32" shape="1 2"/>
  </node>
  <output name="y"/>
</graph>
