<!-- A Loop stacks rows of nothing, and outputs are an input, a constant and one tensor twice. -->
<graph name="empty_rows">
  <!-- input x: 1 -2 -->
  <!-- output y: -1 2 -->
  <!-- output again: -1 2 -->
  <!-- output x: 1 -2 -->
  <!-- output steps: 31 -->
  <input name="x" type="float32" shape="2"/>
  <input name="nothing" type="float32" shape="0"/>
  <constant name="steps" type="int64" shape="">31</constant>
  <node op="Loop" inputs="steps - x" outputs="y rows">
    <graph as="body">
      <input name="step" type="int64" shape=""/>
      <input name="going" type="bool" shape=""/>
      <input name="value" type="float32" shape="2"/>
      <node op="Neg" inputs="value" outputs="next"/>
      <node op="Neg" inputs="nothing" outputs="row"/>
      <output name="going"/>
      <output name="next"/>
      <output name="row"/>
    </graph>
  </node>
  <node op="Identity" inputs="y" outputs="again"/>
  <output name="y"/>
  <output name="rows"/>
  <output name="again"/>
  <output name="x"/>
  <output name="steps"/>
</graph>
