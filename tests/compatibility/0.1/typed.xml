<!-- For x = 1 2, each call adds 3 -0.5 to the total. y is the total, negated once its sum is over 4. -->
<graph name="gauge" version="1" opset="21">
  <module name="dense">
    <argument name="slope" default="0.01"/>
    <input name="x"/>
    <parameter name="weight" type="float32" shape="2 2">1 -2 0.5 3</parameter>
    <constant name="stored" type="int8" shape="2" scale="0.25">4 -24</constant>
    <constant name="step" type="float32" shape="">0.25</constant>
    <node op="DequantizeLinear" inputs="stored step" outputs="bias"/>
    <node op="Gemm" inputs="x weight bias" outputs="sum"/>
    <node op="LeakyRelu" inputs="sum" outputs="y" alpha="$slope"/>
    <output name="y"/>
  </module>

  <input name="mesure%20à%20lire" type="float32" shape="N 2"/>
  <state name="total" type="float32" shape="1 2" next="raised"/>
  <instance module="dense" name="layer" inputs="mesure%20à%20lire" outputs="rise" slope="0.25"/>
  <node op="Add" inputs="total rise" outputs="raised"/>
  <node op="ReduceSum" inputs="raised -" outputs="level" keepdims="0"/>
  <node op="Constant" outputs="most"><tensor as="value" type="float32" shape="">4</tensor></node>
  <node op="Greater" inputs="level most" outputs="over"/>
  <node op="If" inputs="over" outputs="chosen">
    <graph as="then_branch"><node op="Neg" inputs="raised" outputs="n"/><output name="n"/></graph>
    <graph as="else_branch"><output name="raised"/></graph>
  </node>
  <output name="y" from="chosen" shape="1 2"/>
</graph>
