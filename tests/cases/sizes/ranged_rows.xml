<graph name="ranged_rows">
  <!-- options: dim=N=1..9 -->
  <!-- input x [1 2]: 1 2 -->
  <!-- output y [1 2]: 7 10 -->
  <!-- output mean [2]: 7 10 -->
  <!-- input x [5 2]: 1 0 0 1 1 1 2 0 0 2 -->
  <!-- output y [5 2]: 1 2 3 4 4 6 2 4 6 8 -->
  <!-- output mean [2]: 3.2 4.8 -->
  <!-- after select: matmul_f32=1 -->
  <input name="x" type="float32" shape="N 2"/>
  <constant name="w" type="float32" shape="2 2">1 2 3 4</constant>
  <node op="MatMul" inputs="x w" outputs="y"/>
  <constant name="first" type="int64" shape="1">0</constant>
  <node op="ReduceMean" inputs="y first" outputs="mean" keepdims="0"/>
  <output name="y"/>
  <output name="mean"/>
</graph>
