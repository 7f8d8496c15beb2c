<!-- A branch must not overwrite an outer tensor that is read after it, nor one that it passes
     through. -->
<!-- input x: -2.5 1.25 -2.25 1 1 -->
<!-- input c: 0 -->
<!-- output y [5]: -0 -2.5 -0 -2 -2 -->
<graph name="if_keeps_outer_tensor_not_taken" opset="17">
  <input name="x" type="float32" shape="5"/>
  <input name="c" type="bool" shape=""/>
  <node op="Relu" inputs="x" outputs="t"/>
  <node op="If" inputs="c" outputs="b">
    <graph as="then_branch">
      <node op="Exp" inputs="t" outputs="e"/>
      <output name="e"/>
    </graph>
    <graph as="else_branch">
      <node op="Identity" inputs="t" outputs="i"/>
      <output name="i"/>
    </graph>
  </node>
  <node op="Neg" inputs="b" outputs="negated"/>
  <node op="Sub" inputs="negated t" outputs="y"/>
  <output name="y"/>
</graph>
