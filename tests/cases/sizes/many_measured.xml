<graph name="many_measured">
  <!-- input x: 0.5 -1 69.5 2.5 -->
  <!-- output total: 74 -->
  <!-- after lower: Loop=0 -->
  <input name="x" type="float32" shape="4"/>
  <constant name="steps" type="int64" shape="">70</constant>
  <constant name="none" type="float32" shape="0"/>
  <node op="Loop" inputs="steps - none" outputs="found">
    <graph as="body">
      <input name="step" type="int64" shape=""/>
      <input name="going" type="bool" shape=""/>
      <input name="so_far" type="float32" shape="N"/>
      <node op="Cast" inputs="step" outputs="bar" to="1"/>
      <node op="Greater" inputs="x bar" outputs="above"/>
      <node op="Compress" inputs="x above" outputs="kept" axis="0"/>
      <node op="Sign" inputs="kept" outputs="ones"/>
      <node op="Concat" inputs="so_far ones" outputs="more" axis="0"/>
      <output name="going"/>
      <output name="more"/>
    </graph>
  </node>
  <node op="ReduceSum" inputs="found" outputs="total" keepdims="0"/>
  <output name="total"/>
</graph>
