<graph name="many_keys">
  <!-- options: dim=Q=1..7 dim=T=1..40000 -->
  <!-- after select: attention_f32=1 -->
  <input name="q" type="float32" shape="Q 2"/>
  <input name="k" type="float32" shape="T 2"/>
  <input name="v" type="float32" shape="T 3"/>
  <node op="Transpose" inputs="k" outputs="turned"/>
  <node op="MatMul" inputs="q turned" outputs="scores"/>
  <node op="Softmax" inputs="scores" outputs="weights"/>
  <node op="MatMul" inputs="weights v" outputs="mixed"/>
  <constant name="gain" type="float32" shape="">100</constant>
  <node op="Mul" inputs="mixed gain" outputs="y"/>
  <output name="y"/>
</graph>
