<!-- Constants are not joined where that would overflow or underflow, as the model's steps do not. -->
<!-- options: atol=0 -->
<!-- input small: 1e-20 2e-20 -->
<!-- input large: 1e30 2e30 -->
<!-- input sunk: -3e38 -->
<!-- input steps: 1 3 2 2 -->
<!-- output raised: 3e20 -->
<!-- output lowered: 3e-20 -->
<!-- output shifted: 3e38 -->
<!-- output normalised: -1.4142e29 1.4142e29 0 0 -->
<!-- output centred: 5 -->
<graph name="folds_out_of_range">
  <input name="small" type="float32" shape="1 2"/>
  <input name="large" type="float32" shape="1 2"/>
  <input name="sunk" type="float32" shape="1 1"/>
  <input name="steps" type="float32" shape="1 4"/>
  <constant name="strong" type="float32" shape="2 1">1e20 1e20</constant>
  <constant name="faint" type="float32" shape="2 1">1e-30 1e-30</constant>
  <constant name="up" type="float32" shape="">1e20</constant>
  <constant name="down" type="float32" shape="">1e-20</constant>
  <constant name="one" type="float32" shape="1 1">1</constant>
  <constant name="most" type="float32" shape="1">3e38</constant>
  <constant name="gain" type="float32" shape="4">1e9 1e9 1e20 1e20</constant>
  <constant name="ten" type="float32" shape="1">10</constant>
  <constant name="five" type="float32" shape="1">5</constant>
  <constant name="mean" type="float32" shape="1">-3e38</constant>
  <node op="MatMul" inputs="small strong" outputs="a"/>
  <node op="Mul" inputs="a up" outputs="raised"/>
  <node op="MatMul" inputs="large faint" outputs="b"/>
  <node op="Mul" inputs="b down" outputs="lowered"/>
  <node op="Gemm" inputs="sunk one most" outputs="c"/>
  <node op="Add" inputs="c most" outputs="shifted"/>
  <node op="LayerNormalization" inputs="steps gain" outputs="d"/>
  <node op="Mul" inputs="d up" outputs="normalised"/>
  <node op="BatchNormalization" inputs="sunk ten five mean five" outputs="centred"/>
  <output name="raised"/>
  <output name="lowered"/>
  <output name="shifted"/>
  <output name="normalised"/>
  <output name="centred"/>
</graph>
