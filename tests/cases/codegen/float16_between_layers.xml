<!-- The first product's results reach the second through a Transpose, without being widened. -->
<!-- options: target=neon-dotprod precision=float16 disable=float32-if-faster rtol=0 atol=0 -->
<!-- fires: cancel-conversions -->
<!-- after plan: half_matmul=2 to_half=1 -->
<!-- input x: 1 2 3 4 -->
<!-- output y: -7 13.5 -1 3 -->
<graph name="float16_between_layers">
  <input name="x" type="float32" shape="2 2"/>
  <constant name="w" type="float32" shape="2 2">1 -2 0.5 1.5</constant>
  <constant name="v" type="float32" shape="2 2">-1 3 -1 1.5</constant>
  <node op="MatMul" inputs="x w" outputs="p"/>
  <node op="Transpose" inputs="p" outputs="t"/>
  <node op="MatMul" inputs="t v" outputs="y"/>
  <output name="y"/>
</graph>
