<!-- options: capacity=5 -->
<!-- input x: 3 -->
<!-- output last []: 24 -->
<!-- output rows [3]: -6 -12 -24 -->
<graph name="loop_stacks_up_to_capacity">
  <input name="x" type="float32" shape=""/>
  <constant name="limit" type="float32" shape="">20</constant>
  <constant name="true" type="bool" shape="">1</constant>
  <node op="Loop" inputs="- true x" outputs="last rows">
    <graph as="body">
      <input name="step" type="int64" shape=""/>
      <input name="going" type="bool" shape=""/>
      <input name="value" type="float32" shape=""/>
      <node op="Add" inputs="value value" outputs="doubled"/>
      <node op="Less" inputs="doubled limit" outputs="go_on"/>
      <node op="Neg" inputs="doubled" outputs="row"/>
      <output name="go_on"/>
      <output name="doubled"/>
      <output name="row"/>
    </graph>
  </node>
  <output name="last"/>
  <output name="rows"/>
</graph>
