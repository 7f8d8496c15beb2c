<!-- Under integer-only, as in the quantiser, weights in blocks become plain constants. -->
<!-- options: integer-only -->
<!-- fires: decode-all-weights -->
<!-- input i: 0 -->
<!-- output y: -14 -12 0 14 -->
<graph name="constant_under_integer_only">
  <input name="i" type="int64" shape="1"/>
  <constant name="codes" type="uint8" shape="1 2">33 248</constant>
  <constant name="scales" type="float32" shape="1 1">2</constant>
  <constant name="row" type="int64" shape="1">0</constant>
  <node op="com.microsoft.GatherBlockQuantized" inputs="codes row scales" outputs="w" block_size="16"/>
  <node op="Cast" inputs="w" outputs="whole" to="6"/>
  <node op="Gather" inputs="whole i" outputs="y"/>
  <output name="y"/>
</graph>
