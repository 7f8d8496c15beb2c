<graph name="window_needs_room">
  <!-- options: dim=T=1..9 -->
  <!-- input x [1 1 5]: 1 2 3 4 5 -->
  <!-- output y [3 1]: 6 9 12 -->
  <!-- input x [1 1 2]: 1 2 -->
  <!-- error: do not fit the model: T is 2 (1..9) -->
  <input name="x" type="float32" shape="1 1 T"/>
  <constant name="w" type="float32" shape="1 1 3">1 1 1</constant>
  <constant name="rest" type="int64" shape="1">-1</constant>
  <node op="Conv" inputs="x w" outputs="sums"/>
  <node op="Shape" inputs="sums" outputs="length" start="2"/>
  <node op="Concat" inputs="length rest" outputs="wanted" axis="0"/>
  <node op="Reshape" inputs="sums wanted" outputs="y"/>
  <output name="y"/>
</graph>
