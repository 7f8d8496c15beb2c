<graph name="few_queries">
  <!-- options: dim=T=1..19 -->
  <!-- input q: 2 0 -->
  <!-- input k [2 2]: 1.0986123 5 0 5 -->
  <!-- input v [2 2]: 4 8 0 4 -->
  <!-- output y: 3 7 -->
  <!-- fires: fold-scale-of-keys -->
  <!-- after select: attention_few_f32=1 mul=0 -->
  <input name="q" type="float32" shape="1 2"/>
  <input name="k" type="float32" shape="T 2"/>
  <input name="v" type="float32" shape="T 2"/>
  <constant name="half" type="float32" shape="">0.5</constant>
  <node op="Transpose" inputs="k" outputs="turned"/>
  <node op="Mul" inputs="turned half" outputs="scaled"/>
  <node op="MatMul" inputs="q scaled" outputs="scores"/>
  <node op="Softmax" inputs="scores" outputs="weights"/>
  <node op="MatMul" inputs="weights v" outputs="y"/>
  <output name="y"/>
</graph>
