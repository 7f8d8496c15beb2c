<graph name="inverse_root">
  <!-- fires: join-inverse-root -->
  <!-- after settle: inverse_root=1 sqrt=1 -->
  <!-- input x: 4 0.01 2 1e30 1e-30 0 -0 inf -inf -1 nan -->
  <!-- output y: 0.5 10 0.70710678 1e-15 1e15 inf -inf 0 nan nan nan -->
  <!-- input w: 4 16 -->
  <!-- output z: 0.5 0.25 -->
  <!-- output shared: 2 4 -->
  <input name="x" type="float32" shape="11"/>
  <input name="w" type="float32" shape="2"/>
  <node op="Sqrt" inputs="x" outputs="root"/>
  <node op="Reciprocal" inputs="root" outputs="y"/>
  <node op="Sqrt" inputs="w" outputs="shared"/>
  <node op="Reciprocal" inputs="shared" outputs="z"/>
  <output name="y"/>
  <output name="z"/>
  <output name="shared"/>
</graph>
