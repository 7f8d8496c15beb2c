<graph name="outgrown_cache">
  <!-- options: state=past.*=present.* dim=P=0..3 dim=S=1..3 -->
  <!-- input new [2 2]: 1 2 10 20 -->
  <!-- input mask [2]: 1 1 -->
  <!-- output total [2 1]: 3 30 -->
  <!-- input new [2 1]: 4 40 -->
  <!-- input mask [3]: 0 1 1 -->
  <!-- output total [2 1]: 6 60 -->
  <!-- input new [2 1]: 8 80 -->
  <!-- input mask [4]: 1 0 0 1 -->
  <!-- error: S is 1 (1..3), P is 3 (0..3) -->
  <input name="new" type="float32" shape="2 S"/>
  <input name="mask" type="float32" shape="P%20+%20S"/>
  <input name="past.0" type="float32" shape="2 P"/>
  <constant name="along" type="int64" shape="1">1</constant>
  <node op="Concat" inputs="past.0 new" outputs="present.0" axis="1"/>
  <node op="Mul" inputs="present.0 mask" outputs="seen"/>
  <node op="ReduceSum" inputs="seen along" outputs="total"/>
  <output name="total"/>
  <output name="present.0"/>
</graph>
