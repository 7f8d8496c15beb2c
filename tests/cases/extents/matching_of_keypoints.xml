<!-- input x: 1 2  9 9  -3 4  0.5 6 -->
<!-- input keep: 1 0 1 1 -->
<!-- input picture: 1 2 3 4 5 6 7 8 -->
<!-- output upper [3 3]: 1 1 0.9994004 0 1 0.9994004 0 0 1 -->
<!-- output y [2 3]: -1.5002998 -1.5002998 -1.4988008 11.996403 11.996403 11.996403 -->
<graph name="matching_of_keypoints">
  <input name="picture" type="float32" shape="1 2 2 2"/>
  <input name="x" type="float32" shape="4 2"/>
  <input name="keep" type="bool" shape="4"/>
  <node op="Compress" inputs="x keep" outputs="kept" axis="0"/>
  <constant name="tenth" type="float32" shape="">0.1</constant>
  <constant name="as_grid" type="int64" shape="4">1 1 -1 2</constant>
  <node op="Mul" inputs="kept tenth" outputs="points"/>
  <node op="Reshape" inputs="points as_grid" outputs="grid"/>
  <node op="GridSample" inputs="picture grid" outputs="sampled"/>
  <node op="LpNormalization" inputs="sampled" outputs="unit" axis="1"/>
  <node op="Einsum" inputs="unit unit" outputs="similarities" equation="bchm,bchn-&gt;mn"/>
  <node op="Einsum" inputs="similarities kept" outputs="y" equation="mn,nd"/>
  <node op="Trilu" inputs="similarities" outputs="upper"/>
  <output name="upper"/>
  <output name="y"/>
</graph>
