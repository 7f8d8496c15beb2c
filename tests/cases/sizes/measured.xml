<graph name="measured">
  <!-- options: dim=N=1..20 -->
  <!-- input x [5]: 3 -1 4 -1 5 -->
  <!-- output y [3]: 3 7 12 -->
  <!-- output best [1]: 5 -->
  <!-- input x [2]: -2 -7 -->
  <!-- output y [0]: -->
  <!-- output best [1]: -2 -->
  <!-- after simplify: Measure=1 -->
  <input name="x" type="float32" shape="N"/>
  <constant name="zero" type="float32" shape="">0</constant>
  <constant name="axis" type="int64" shape="">0</constant>
  <constant name="one" type="int64" shape="1">1</constant>
  <node op="Greater" inputs="x zero" outputs="positive"/>
  <node op="Compress" inputs="x positive" outputs="kept" axis="0"/>
  <node op="CumSum" inputs="kept axis" outputs="y"/>
  <node op="TopK" inputs="x one" outputs="best place"/>
  <output name="y"/>
  <output name="best"/>
</graph>
