<!-- input x: 1 2  9 9  -3 4  0.5 6 -->
<!-- input keep: 1 0 1 1 -->
<!-- output sums [3 2]: 199 172 254 622 524 652 -->
<!-- output scale []: 0.03529412 -->
<!-- output y [3 2]: 1 2 0 4 0.5 6 -->
<!-- output hot [3 3]: 0 0 0 1 1 1 0 0 0 -->
<graph name="quantised_rows">
  <input name="x" type="float32" shape="4 2"/>
  <input name="keep" type="bool" shape="4"/>
  <node op="Compress" inputs="x keep" outputs="kept" axis="0"/>
  <constant name="w" type="int8" shape="2 2">1 -2 3 4</constant>
  <constant name="step" type="float32" shape="">0.25</constant>
  <constant name="depth" type="int64" shape="">3</constant>
  <constant name="off_on" type="float32" shape="2">0 1</constant>
  <node op="DynamicQuantizeLinear" inputs="kept" outputs="bytes scale zero"/>
  <node op="MatMulInteger" inputs="bytes w zero" outputs="sums"/>
  <node op="QuantizeLinear" inputs="kept step" outputs="coarse"/>
  <node op="DequantizeLinear" inputs="coarse step" outputs="y"/>
  <node op="ArgMax" inputs="kept" outputs="best" axis="1" keepdims="0"/>
  <node op="OneHot" inputs="best depth off_on" outputs="hot" axis="0"/>
  <output name="sums"/>
  <output name="scale"/>
  <output name="y"/>
  <output name="hot"/>
</graph>
