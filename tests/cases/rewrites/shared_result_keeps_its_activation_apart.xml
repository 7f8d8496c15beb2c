<!-- after epilogue: clamp=1 -->
<!-- input x: -3 -->
<!-- output a: -6 -->
<!-- output y: 0 -->
<graph>
  <input name="x" type="float32" shape="1 1"/>
  <constant name="w" type="float32" shape="1 1">2</constant>
  <node op="MatMul" inputs="x w" outputs="a"/>
  <node op="Relu" inputs="a" outputs="y"/>
  <output name="a"/>
  <output name="y"/>
</graph>
