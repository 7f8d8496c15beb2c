<!-- The causal mask of the new tokens is spread over the past too, which only one token can be. -->
<!-- options: dim=N=1..3 dim=P=0..4 -->
<!-- input mask [2 2]: 1 2 3 4 -->
<!-- input past [0]: -->
<!-- output y [2 2]: 1 2 3 4 -->
<!-- input mask [1 1]: 7 -->
<!-- input past [2]: 0 0 -->
<!-- output y [1 3]: 7 7 7 -->
<graph name="expand_one_token_over_the_past">
  <input name="mask" type="float32" shape="N N"/>
  <input name="past" type="float32" shape="P"/>
  <constant name="last" type="int64" shape="2">0 1</constant>
  <node op="Shape" inputs="mask" outputs="own"/>
  <node op="Shape" inputs="past" outputs="length"/>
  <node op="Mul" inputs="length last" outputs="more"/>
  <node op="Add" inputs="own more" outputs="shape"/>
  <node op="Expand" inputs="mask shape" outputs="y"/>
  <output name="y"/>
</graph>
