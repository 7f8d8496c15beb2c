<!-- input x: 1 2  9 9  -3 4  0.5 6 -->
<!-- input keep: 1 0 1 1 -->
<!-- output y [5 2]: 1 2 -3 4 0.5 6 -1 -1 -1 -1 -->
<!-- output late [5 2]: 0 0 0 0 1 2 -3 4 0.5 6 -->
<!-- output needs_fixed_sizes [5 2]: 1.2142857 0 -1.6428572 0.72547626 0.8571429 1.4509525
     -0.21428573 -1.0882144 -0.21428573 -1.0882144 -->
<graph name="padded_to_a_fixed_count">
  <input name="x" type="float32" shape="4 2"/>
  <input name="keep" type="bool" shape="4"/>
  <node op="Compress" inputs="x keep" outputs="kept" axis="0"/>
  <constant name="most" type="int64" shape="1">5</constant>
  <constant name="zeros" type="int64" shape="2">0 0</constant>
  <constant name="zero" type="int64" shape="1">0</constant>
  <constant name="filler" type="float32" shape="">-1</constant>
  <node op="Shape" inputs="kept" outputs="count" end="1"/>
  <node op="Sub" inputs="most count" outputs="missing"/>
  <node op="Concat" inputs="zeros missing zero" outputs="after" axis="0"/>
  <node op="Concat" inputs="missing zero zeros" outputs="before" axis="0"/>
  <node op="Pad" inputs="kept after filler" outputs="y"/>
  <node op="Pad" inputs="kept before" outputs="late"/>
  <node op="MeanVarianceNormalization" inputs="y" outputs="needs_fixed_sizes" axes="0"/>
  <output name="y"/>
  <output name="late"/>
  <output name="needs_fixed_sizes"/>
</graph>
