<!-- The update starts inside the cache and ends outside it. -->
<!-- input i: 2 0 -->
<!-- error: out of range -->
<graph name="tensor_scatter" opset="24">
  <input name="x" type="float32" shape="2 3 1"/>
  <input name="u" type="float32" shape="2 2 1"/>
  <input name="i" type="int64" shape="2"/>
  <node op="TensorScatter" inputs="x u i" outputs="y"/>
  <output name="y"/>
</graph>
