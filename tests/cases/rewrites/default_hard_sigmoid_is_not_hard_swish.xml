<!-- after simplify: hard_swish=0 -->
<!-- input x: 1 -->
<!-- output y: 0.7 -->
<graph>
  <input name="x" type="float32" shape="1"/>
  <node op="HardSigmoid" inputs="x" outputs="a"/>
  <node op="Mul" inputs="x a" outputs="y"/>
  <output name="y"/>
</graph>
