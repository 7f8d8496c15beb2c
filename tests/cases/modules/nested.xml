<!-- Each instance has its own arguments: y = (x * 2 + 1) * 3 + 1. -->
<!-- input x: 1 -2 -->
<!-- output y: 10 -8 -->
<graph>
  <module name="affine">
    <argument name="gain"/>
    <argument name="offset" default="1"/>
    <input name="x" type="float32" shape="2"/>
    <parameter name="gain" type="float32" shape="">$gain</parameter>
    <constant name="offset" type="float32" shape="">$offset</constant>
    <node op="Mul" inputs="x gain" outputs="scaled"/>
    <node op="Add" inputs="scaled offset" outputs="y"/>
    <output name="y"/>
  </module>
  <module name="twice">
    <argument name="last"/>
    <input name="x"/>
    <instance module="affine" name="0" inputs="x" outputs="middle" gain="2"/>
    <instance module="affine" name="1" inputs="middle" outputs="y" gain="$last"/>
    <output name="y"/>
  </module>
  <input name="x" type="float32" shape="2"/>
  <instance module="twice" name="layer" inputs="x" outputs="y" last="3"/>
  <output name="y"/>
</graph>
