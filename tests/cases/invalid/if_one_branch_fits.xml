<!-- A branch for other shapes is refused, and a constant condition is offered as the way out. -->
<!-- error: only one branch can be compiled, so the values of -->
<!-- error: has 4 elements, which do not fill the shape [3] [reshape] -->
<graph name="if_one_branch_fits">
  <input name="x" type="float32" shape="4"/>
  <input name="c" type="bool" shape=""/>
  <constant name="three" type="int64" shape="1">3</constant>
  <node op="If" inputs="c" outputs="y">
    <graph as="then_branch">
      <node op="Neg" inputs="x" outputs="negated"/>
      <output name="negated"/>
    </graph>
    <graph as="else_branch">
      <node op="Reshape" inputs="x three" outputs="reshaped"/>
      <output name="reshaped"/>
    </graph>
  </node>
  <output name="y"/>
</graph>
