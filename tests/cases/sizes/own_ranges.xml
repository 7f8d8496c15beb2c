<graph name="own_ranges">
  <!-- options: shape=a=1..4 shape=b=1..4 -->
  <!-- input a [2]: 1 2 -->
  <!-- input b [2]: 10 20 -->
  <!-- output y [2]: 11 22 -->
  <input name="a" type="float32" shape="?"/>
  <input name="b" type="float32" shape="?"/>
  <node op="Add" inputs="a b" outputs="y"/>
  <output name="y"/>
</graph>
