<!-- input x: 1 2  9 9  -3 4  0.5 6 -->
<!-- input keep: 1 0 1 1 -->
<!-- output labels [3 2]: 7 8 7 8 7 8 -->
<!-- output y [6 4]: 1 2 1 2 -3 4 -3 4 0.5 6 0.5 6 1 2 1 2 -3 4 -3 4 0.5 6 0.5 6 -->
<graph name="tiled_by_a_count">
  <input name="x" type="float32" shape="4 2"/>
  <input name="keep" type="bool" shape="4"/>
  <node op="Compress" inputs="x keep" outputs="kept" axis="0"/>
  <constant name="label" type="float32" shape="1 2">7 8</constant>
  <constant name="one" type="int64" shape="1">1</constant>
  <constant name="twice" type="int64" shape="2">2 2</constant>
  <node op="Shape" inputs="kept" outputs="count" end="1"/>
  <node op="Concat" inputs="count one" outputs="repeats" axis="0"/>
  <node op="Tile" inputs="label repeats" outputs="labels"/>
  <node op="Tile" inputs="kept twice" outputs="y"/>
  <output name="labels"/>
  <output name="y"/>
</graph>
