<graph name="branch_keeps_its_conditions">
  <!-- input x: 3 -1 4 5 -->
  <!-- output y [1]: 5 -->
  <!-- input x: -3 -1 4 -5 -->
  <!-- output y [1]: 4 -->
  <!-- input x: -3 -1 -4 -5 -->
  <!-- output y [0]: -->
  <input name="x" type="float32" shape="4"/>
  <constant name="two" type="int64" shape="1">2</constant>
  <constant name="zero" type="float32" shape="">0</constant>
  <node op="Greater" inputs="x zero" outputs="positive"/>
  <node op="Compress" inputs="x positive" outputs="kept" axis="0"/>
  <node op="Shape" inputs="kept" outputs="count"/>
  <node op="Greater" inputs="count two" outputs="enough"/>
  <node op="If" inputs="enough" outputs="y">
    <graph as="then_branch">
      <node op="Gather" inputs="kept two" outputs="third"/>
      <output name="third"/>
    </graph>
    <graph as="else_branch">
      <node op="Identity" inputs="kept" outputs="all"/>
      <output name="all"/>
    </graph>
  </node>
  <output name="y"/>
</graph>
