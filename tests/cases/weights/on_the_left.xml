<!-- The rows are -128 to -1 and 0 to 127, whose sums are -8256 and 8128. -->
<!-- fires: coded-weights-to-the-right -->
<!-- after select: matmul_coded=1 -->
<!-- input row: 1 2 -1 -->
<!-- output y [2 3]: -4128 -8256 4128 2032 4064 -2032 -->
<graph name="on_the_left">
  <constant name="shape" type="int64" shape="2">2 128</constant>
  <constant name="column" type="int64" shape="2">128 1</constant>
  <constant name="first" type="int32" shape="">-128</constant>
  <constant name="end" type="int32" shape="">128</constant>
  <constant name="step" type="int32" shape="">1</constant>
  <node op="Range" inputs="first end step" outputs="ramp"/>
  <node op="Cast" inputs="ramp" outputs="bytes" to="3"/>
  <node op="Reshape" inputs="bytes shape" outputs="codes"/>
  <constant name="scales" type="float32" shape="2">0.5 0.25</constant>
  <node op="DequantizeLinear" inputs="codes scales" outputs="w" axis="0"/>
  <input name="row" type="float32" shape="3"/>
  <node op="Expand" inputs="row column" outputs="x"/>
  <node op="MatMul" inputs="w x" outputs="y"/>
  <output name="y"/>
</graph>
