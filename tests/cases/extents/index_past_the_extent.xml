<!-- input x: 1 2 3 -->
<!-- input keep: 1 0 1 -->
<!-- error: out of range -->
<graph name="index_past_the_extent">
  <input name="x" type="float32" shape="3"/>
  <input name="keep" type="bool" shape="3"/>
  <constant name="third" type="int64" shape="1">2</constant>
  <node op="Compress" inputs="x keep" outputs="kept" axis="0"/>
  <node op="Gather" inputs="kept third" outputs="y"/>
  <output name="y"/>
</graph>
