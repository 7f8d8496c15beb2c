<graph name="hint_for_recurrent_state">
  <!-- error: h=2x1x8 -->
  <input name="x" type="float32" shape="? 8"/>
  <input name="h" type="float32" shape="2 ? 8"/>
  <node op="Add" inputs="x h" outputs="y"/>
  <output name="y"/>
</graph>
