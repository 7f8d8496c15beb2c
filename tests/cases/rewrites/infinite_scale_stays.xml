<!-- input x: 1 1 -->
<!-- output y: inf -->
<graph>
  <input name="x" type="float32" shape="1 2"/>
  <constant name="w" type="float32" shape="2 1">0 1</constant>
  <constant name="huge" type="float32" shape="">inf</constant>
  <node op="MatMul" inputs="x w" outputs="a"/>
  <node op="Mul" inputs="a huge" outputs="y"/>
  <output name="y"/>
</graph>
