<!-- input x: 0.125 -->
<!-- output last []: 8 -->
<!-- output y [6]: 0.25 0.5 1 2 4 8 -->
<graph name="loop_collects_at_every_step">
  <input name="x" type="float32" shape=""/>
  <constant name="limit" type="float32" shape="">20</constant>
  <constant name="none" type="float32" shape="0"></constant>
  <constant name="true" type="bool" shape="">1</constant>
  <constant name="first" type="int64" shape="1">0</constant>
  <constant name="most" type="int64" shape="">6</constant>
  <node op="Loop" inputs="most true x none" outputs="last y">
    <graph as="body">
      <input name="step" type="int64" shape=""/>
      <input name="going" type="bool" shape=""/>
      <input name="value" type="float32" shape=""/>
      <input name="tokens" type="float32" shape="N"/>
      <node op="Add" inputs="value value" outputs="doubled"/>
      <node op="Less" inputs="doubled limit" outputs="go_on"/>
      <node op="Unsqueeze" inputs="doubled first" outputs="row"/>
      <node op="Concat" inputs="tokens row" outputs="longer" axis="0"/>
      <output name="go_on"/>
      <output name="doubled"/>
      <output name="longer"/>
    </graph>
  </node>
  <output name="last"/>
  <output name="y"/>
</graph>
