<!-- input x: 1 2 3 -->
<!-- input twice: 0 -->
<!-- output chosen [3]: -1 -2 -3 -->
<!-- output mean [1]: -2 -->
<graph name="branches_of_different_sizes">
  <input name="x" type="float32" shape="3"/>
  <input name="twice" type="bool" shape=""/>
  <node op="If" inputs="twice" outputs="chosen">
    <graph as="then_branch">
      <node op="Concat" inputs="x x" outputs="long" axis="0"/>
      <output name="long"/>
    </graph>
    <graph as="else_branch">
      <node op="Neg" inputs="x" outputs="short"/>
      <output name="short"/>
    </graph>
  </node>
  <node op="ReduceMean" inputs="chosen" outputs="mean"/>
  <output name="chosen"/>
  <output name="mean"/>
</graph>
