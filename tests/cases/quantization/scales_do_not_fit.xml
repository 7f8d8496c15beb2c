<!-- error: 5: must hold one value, or one for each index on axis 1 -->
<graph name="scales_do_not_fit">
  <input name="x" type="int8" shape="3 2"/>
  <constant name="scale" type="float32" shape="3">1 2 3</constant>
  <node op="DequantizeLinear" inputs="x scale" outputs="y"/>
  <output name="y"/>
</graph>
