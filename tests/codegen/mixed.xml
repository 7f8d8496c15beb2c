<!-- A little of all that the emitter prints: float and integer kernels, nests, copies, state, If
     and Loop. Its sizes fill no vector, and kernels use its input and its output directly. -->
<graph name="mixed">
  <input name="x" type="float32" shape="1 3 9 11"/>
  <state name="memory" type="float32" shape="1 1 5" next="hidden">1 2 3 4 5</state>

  <constant name="zero" type="float32" shape="">0</constant>
  <constant name="one" type="float32" shape="">1</constant>
  <constant name="many" type="float32" shape="">1000</constant>
  <node op="Range" inputs="zero many one" outputs="ramp"/>
  <node op="Sin" inputs="ramp" outputs="noise"/>
  <constant name="sizes" type="int64" shape="5">351 117 195 75 262</constant>
  <node op="Split" inputs="noise sizes" outputs="n1 n2 n3 n4 n5"/>

  <constant name="s1" type="int64" shape="4">13 3 3 3</constant>
  <node op="Reshape" inputs="n1 s1" outputs="w1"/>
  <node op="Conv" name="stem" inputs="x w1" outputs="a" pads="1 1 1 1"/>
  <node op="Relu" inputs="a" outputs="b"/>
  <constant name="s2" type="int64" shape="4">13 1 3 3</constant>
  <node op="Reshape" inputs="n2 s2" outputs="w2"/>
  <node op="Conv" name="depthwise" inputs="b w2" outputs="c" group="13" strides="2 2"/>
  <node op="Tanh" inputs="c" outputs="d"/>

  <constant name="s3" type="int64" shape="3">1 13 20</constant>
  <node op="Reshape" inputs="d s3" outputs="e"/>
  <node op="Transpose" inputs="e" outputs="steps" perm="2 0 1"/>
  <constant name="s4" type="int64" shape="3">1 15 13</constant>
  <node op="Reshape" inputs="n3 s4" outputs="w3"/>
  <constant name="s5" type="int64" shape="3">1 15 5</constant>
  <node op="Reshape" inputs="n4 s5" outputs="w4"/>
  <node op="GRU" name="recur" inputs="steps w3 w4 - - memory" outputs="all hidden" hidden_size="5"
        linear_before_reset="1"/>

  <constant name="flat" type="int64" shape="1">-1</constant>
  <node op="Reshape" inputs="all flat" outputs="f"/>
  <constant name="seven" type="int64" shape="1">7</constant>
  <node op="TopK" inputs="f seven" outputs="best places"/>
  <node op="Gather" inputs="n5 places" outputs="looked_up"/>
  <node op="ScatterElements" inputs="f places looked_up" outputs="patched" reduction="add"/>
  <constant name="first" type="int64" shape="">0</constant>
  <node op="CumSum" inputs="best first" outputs="running"/>

  <node op="ReduceMean" inputs="x" outputs="mean" keepdims="0"/>
  <node op="Less" inputs="mean zero" outputs="dark"/>
  <node op="If" inputs="dark" outputs="chosen">
    <graph as="then_branch">
      <node op="Exp" inputs="running" outputs="raised"/>
      <output name="raised"/>
    </graph>
    <graph as="else_branch">
      <node op="Cast" inputs="running" outputs="bytes" to="3"/>
      <node op="Cast" inputs="bytes" outputs="whole" to="1"/>
      <output name="whole"/>
    </graph>
  </node>

  <constant name="step" type="float32" shape="">0.015625</constant>
  <constant name="offset" type="int8" shape="">-3</constant>
  <constant name="middle" type="int8" shape="">0</constant>
  <node op="QuantizeLinear" inputs="x step offset" outputs="q"/>
  <node op="QuantizeLinear" inputs="w1 step middle" outputs="qw"/>
  <node op="QLinearConv" name="quantised" inputs="q step offset qw step middle one offset"
        outputs="qa" strides="3 3"/>
  <node op="DequantizeLinear" inputs="qa step offset" outputs="real"/>
  <node op="Reshape" inputs="real flat" outputs="coarse"/>

  <node op="Concat" inputs="patched chosen coarse" outputs="joined" axis="0"/>
  <node op="Softmax" inputs="joined" outputs="y"/>
  <output name="y"/>
</graph>
