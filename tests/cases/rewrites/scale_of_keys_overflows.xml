<!-- The two scales together are no float32, though every step of the model is. The scores are ln 3
     and 0, so the weights are 3/4 and 1/4. -->
<!-- input q: 1e-25 0 -->
<!-- input k: 1.0986123e-25 0 0 0 -->
<!-- input v: 4 8 0 4 -->
<!-- output y: 3 7 -->
<graph name="scale_of_keys_overflows">
  <input name="q" type="float32" shape="1 2"/>
  <input name="k" type="float32" shape="2 2"/>
  <input name="v" type="float32" shape="2 2"/>
  <constant name="huge" type="float32" shape="">1e25</constant>
  <node op="Mul" inputs="k huge" outputs="keys"/>
  <node op="MatMul" inputs="q keys" outputs="products"/>
  <node op="Mul" inputs="products huge" outputs="scores"/>
  <node op="Softmax" inputs="scores" outputs="weights"/>
  <node op="MatMul" inputs="weights v" outputs="y"/>
  <output name="y"/>
</graph>
