<graph name="words">
  <!-- Functions of 16-bit values, here -2 -0.5 1 3, each rounded to hundredths. -->
  <!-- options: integer-only -->
  <!-- input x: -2000 -500 1000 3000 -->
  <!-- output tanh: -96 -46 76 100 -->
  <!-- output elu: -86 -39 100 300 -->
  <!-- output leaky: -40 -10 100 300 -->
  <!-- output shares: 1 3 12 85 -->
  <!-- output standard: -128 -47 34 142 -->
  <!-- output quotient: 100 100 100 100 -->
  <input name="x" type="int16" shape="1 4"/>
  <constant name="fine" type="float32" shape="">0.001</constant>
  <constant name="coarse" type="float32" shape="">0.01</constant>
  <constant name="zero" type="int16" shape="">0</constant>
  <constant name="ones" type="float32" shape="4">1 1 1 1</constant>
  <module name="store">
    <input name="real"/>
    <input name="scale"/>
    <input name="origin"/>
    <node op="QuantizeLinear" inputs="real scale origin" outputs="y"/>
    <output name="y"/>
  </module>
  <node op="DequantizeLinear" inputs="x fine zero" outputs="r"/>
  <node op="Tanh" inputs="r" outputs="a"/>
  <instance module="store" name="s1" inputs="a coarse zero" outputs="tanh"/>
  <node op="Elu" inputs="r" outputs="b"/>
  <instance module="store" name="s2" inputs="b coarse zero" outputs="elu"/>
  <node op="LeakyRelu" inputs="r" outputs="c" alpha="0.2"/>
  <instance module="store" name="s3" inputs="c coarse zero" outputs="leaky"/>
  <node op="Softmax" inputs="r" outputs="d"/>
  <instance module="store" name="s4" inputs="d coarse zero" outputs="shares"/>
  <node op="LayerNormalization" inputs="r ones" outputs="e"/>
  <instance module="store" name="s5" inputs="e coarse zero" outputs="standard"/>
  <node op="Div" inputs="r r" outputs="f"/>
  <instance module="store" name="s6" inputs="f coarse zero" outputs="quotient"/>
  <output name="tanh"/>
  <output name="elu"/>
  <output name="leaky"/>
  <output name="shares"/>
  <output name="standard"/>
  <output name="quotient"/>
</graph>
