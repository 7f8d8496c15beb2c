<!-- fires: recognize-hard-swish -->
<!-- after simplify: hard_swish=2 clamp=0 -->
<!-- input x: -4 1 4 -->
<!-- output y: 0 0.6666667 4 -->
<!-- input u: -1 -->
<!-- output z: -0.3333333 -->
<graph>
  <input name="x" type="float32" shape="3"/>
  <input name="u" type="float32" shape="1"/>
  <constant name="zero" type="float32" shape="">0</constant>
  <constant name="three" type="float32" shape="">3</constant>
  <constant name="six" type="float32" shape="">6</constant>
  <node op="Add" inputs="x three" outputs="a"/>
  <node op="Clip" inputs="a zero six" outputs="b"/>
  <node op="Mul" inputs="x b" outputs="c"/>
  <node op="Div" inputs="c six" outputs="y"/>
  <node op="HardSigmoid" inputs="u" outputs="d" alpha="0.16666667"/>
  <node op="Mul" inputs="u d" outputs="z"/>
  <output name="y"/>
  <output name="z"/>
</graph>
