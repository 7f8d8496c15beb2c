<!-- input x: 5 30 2 12 -->
<!-- output y [1]: 16 -->
<graph name="loop_drops_items">
  <input name="x" type="float32" shape="4"/>
  <constant name="limit" type="float32" shape="">20</constant>
  <constant name="true" type="bool" shape="">1</constant>
  <constant name="least" type="float32" shape="">9</constant>
  <node op="Loop" inputs="- true x" outputs="y">
    <graph as="body">
      <input name="step" type="int64" shape=""/>
      <input name="going" type="bool" shape=""/>
      <input name="value" type="float32" shape="N"/>
      <node op="Less" inputs="value limit" outputs="small"/>
      <node op="Compress" inputs="value small" outputs="kept" axis="0"/>
      <node op="Add" inputs="kept kept" outputs="doubled"/>
      <node op="ReduceMin" inputs="doubled" outputs="lowest" keepdims="0"/>
      <node op="Less" inputs="lowest least" outputs="go_on"/>
      <output name="go_on"/>
      <output name="doubled"/>
    </graph>
  </node>
  <output name="y"/>
</graph>
