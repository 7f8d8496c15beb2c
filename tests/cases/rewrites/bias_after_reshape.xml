<!-- fires: sink-reshape -->
<!-- after epilogue: add=0 clamp=0 -->
<graph>
  <input name="x" type="float32" shape="2 3"/>
  <constant name="w" type="float32" shape="3 4">1 0.5 1.5 -2 1.5 -2 0.25 3 3 3 1 -1</constant>
  <constant name="b" type="float32" shape="2 2">-1 2 -0.5 -2</constant>
  <constant name="s" type="int64" shape="3">2 2 2</constant>
  <node op="MatMul" inputs="x w" outputs="a"/>
  <node op="Reshape" inputs="a s" outputs="c"/>
  <node op="Add" inputs="c b" outputs="d"/>
  <node op="Relu" inputs="d" outputs="y"/>
  <output name="y"/>
</graph>
