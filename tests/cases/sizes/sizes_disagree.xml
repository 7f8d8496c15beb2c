<graph name="sizes_disagree">
  <!-- options: shape=a=1..4 shape=b=1..4 -->
  <!-- input a [2]: 1 2 -->
  <!-- input b [3]: 10 20 30 -->
  <!-- error: do not fit the model: a.0 is 2 (1..4), b.0 is 3 (1..4) -->
  <input name="a" type="float32" shape="?"/>
  <input name="b" type="float32" shape="?"/>
  <node op="Add" inputs="a b" outputs="y"/>
  <output name="y"/>
</graph>
