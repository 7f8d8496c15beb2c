<!-- error: must be known at compile time -->
<graph name="predicted_length_without_capacity">
  <input name="durations" type="float32" shape="3"/>
  <constant name="zero" type="float32" shape="">0</constant>
  <constant name="one" type="float32" shape="">1</constant>
  <node op="ReduceSum" inputs="durations" outputs="total" keepdims="0"/>
  <node op="Cast" inputs="total" outputs="frames" to="7"/>
  <node op="Cast" inputs="frames" outputs="limit" to="1"/>
  <node op="Range" inputs="zero limit one" outputs="y"/>
  <output name="y"/>
</graph>
