<!-- Doubles x as often as the state says: twice, and then once more in each call. -->
<!-- input x: 1 -->
<!-- output y: 4 -->
<!-- input x: 3 -->
<!-- output y: 24 -->
<graph name="trip_count_in_the_state">
  <input name="x" type="float32" shape="1"/>
  <state name="trips" type="int64" shape="" next="more">2</state>
  <constant name="one" type="int64" shape="">1</constant>
  <node op="Loop" inputs="trips - x" outputs="y">
    <graph as="body">
      <input name="step"/><input name="go"/><input name="value"/>
      <node op="Add" inputs="value value" outputs="doubled"/>
      <output name="go"/><output name="doubled"/>
    </graph>
  </node>
  <node op="Add" inputs="trips one" outputs="more"/>
  <output name="y"/>
</graph>
