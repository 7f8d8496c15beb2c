<graph name="out_of_range">
  <!-- options: dim=N=2..3 -->
  <!-- input x [4]: 1 2 3 4 -->
  <!-- error: the sizes are out of range, or do not fit the model: N is 4 (2..3) -->
  <input name="x" type="float32" shape="N"/>
  <node op="Relu" inputs="x" outputs="y"/>
  <output name="y"/>
</graph>
