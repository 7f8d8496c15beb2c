<graph name="refused_by_name">
  <!-- options: dim=N=1..4 -->
  <!-- error: 5: Squeeze "y": needs its axes, since the rank of the result would depend on the size of "x" [N 2] -->
  <input name="x" type="float32" shape="N 2"/>
  <node op="Squeeze" inputs="x" outputs="y"/>
  <output name="y"/>
</graph>
