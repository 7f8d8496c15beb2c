<graph name="gather_from_both_ends">
  <!-- options: dim=N=3..9 -->
  <!-- input x [3]: 1 2 3 -->
  <!-- output y: 1 3 -->
  <!-- input x [7]: 1 2 3 4 5 6 7 -->
  <!-- output y: 5 3 -->
  <input name="x" type="float32" shape="N"/>
  <constant name="places" type="int64" shape="2">-3 2</constant>
  <node op="Gather" inputs="x places" outputs="y"/>
  <output name="y"/>
</graph>
