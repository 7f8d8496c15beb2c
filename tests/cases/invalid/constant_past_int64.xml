<graph name="constant_past_int64">
  <!-- options: const=x=9223372036854775808 -->
  <!-- error: "9223372036854775808" is not a value of type int64 -->
  <input name="x" type="int64" shape="1"/>
  <node op="Identity" inputs="x" outputs="y"/>
  <output name="y"/>
</graph>
