<!-- Each constant must keep all its bits, so the results are comparisons, which have no tolerance.
     -->
<!-- input x: 0.1 1.0000001 16777215 1e-38 1e-45 3.4028235e38 -->
<!-- input wide: 0.1 1.0000000000000002 5e-324 -->
<!-- input big: 9007199254740993 -9223372036854775807 9223372036854775807 -->
<!-- input one: 1.0000001 -->
<!-- output same [6]: 1 1 1 1 1 1 -->
<!-- output same_wide [3]: 1 0 1 -->
<!-- output same_big [3]: 0 1 1 -->
<!-- output same_scalar []: 1 -->
<graph name="float_constants_exact" opset="17">
  <input name="x" type="float32" shape="6"/>
  <input name="wide" type="float64" shape="3"/>
  <input name="big" type="int64" shape="3"/>
  <input name="one" type="float32" shape=""/>
  <constant name="k" type="float32" shape="6">
    0.1 1.0000001 16777215 1e-38 1e-45 3.4028235e38
  </constant>
  <constant name="wide_k" type="float64" shape="3">0.1 1 5e-324</constant>
  <constant name="big_k" type="int64" shape="3">
    9007199254740992 -9223372036854775807 9223372036854775807
  </constant>
  <constant name="scalar" type="float32" shape="">1.0000001</constant>
  <node op="Equal" inputs="x k" outputs="same"/>
  <node op="Equal" inputs="wide wide_k" outputs="same_wide"/>
  <node op="Equal" inputs="big big_k" outputs="same_big"/>
  <node op="Equal" inputs="one scalar" outputs="same_scalar"/>
  <output name="same"/>
  <output name="same_wide"/>
  <output name="same_big"/>
  <output name="same_scalar"/>
</graph>
