<!-- fires: one-hot-as-gather map-into-table -->
<!-- after simplify: MatMul=0 abs=0 Gather=1 -->
<!-- input x: 2 0 -1 3 1 -->
<!-- output y: 5.5 5  1.5 1  0.5 1  0.5 1  2.5 5 -->
<graph>
  <input name="x" type="int32" shape="5 1"/>
  <constant name="classes" type="int32" shape="3">0 1 2</constant>
  <constant name="w" type="float32" shape="3 2">1 -2 -3 4 5 -6</constant>
  <constant name="b" type="float32" shape="2">0.5 1</constant>
  <node op="Equal" inputs="x classes" outputs="same"/>
  <node op="Cast" inputs="same" outputs="hot" to="1"/>
  <node op="Gemm" inputs="hot w b" outputs="row"/>
  <node op="Abs" inputs="row" outputs="y"/>
  <output name="y"/>
</graph>
