<graph name="residual">
  <!-- A product that adds a tensor too: the reals 1 2, times 0.5 1 and 1.5 2, plus themselves. -->
  <!-- options: integer-only -->
  <!-- input x: 2 4 -->
  <!-- output y: 9 14 -->
  <!-- fires: separate-residual -->
  <input name="x" type="int8" shape="1 2"/>
  <constant name="half" type="float32" shape="">0.5</constant>
  <constant name="zero" type="int8" shape="">0</constant>
  <constant name="w" type="int8" shape="2 2">1 2 3 4</constant>
  <node op="DequantizeLinear" inputs="x half" outputs="xr"/>
  <node op="DequantizeLinear" inputs="w half" outputs="wr"/>
  <node op="ingot.MatMul" inputs="xr wr - xr" outputs="sum"/>
  <node op="QuantizeLinear" inputs="sum half zero" outputs="y"/>
  <output name="y"/>
</graph>
