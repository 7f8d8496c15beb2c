<!-- The codes are -128 to 127 in two columns, whose sums are -128 and 0; less 1 each, -256 and -128. -->
<!-- fires: join-coded-matrices -->
<!-- after select: matmul_coded=1 -->
<!-- input one: 1 -->
<!-- output y: -64 0 -64 -32 -->
<graph name="gates_side_by_side">
  <constant name="shape" type="int64" shape="2">128 2</constant>
  <constant name="row" type="int64" shape="2">1 128</constant>
  <constant name="first" type="int32" shape="">-128</constant>
  <constant name="end" type="int32" shape="">128</constant>
  <constant name="step" type="int32" shape="">1</constant>
  <node op="Range" inputs="first end step" outputs="ramp"/>
  <node op="Cast" inputs="ramp" outputs="bytes" to="3"/>
  <node op="Reshape" inputs="bytes shape" outputs="codes"/>
  <constant name="half" type="float32" shape="">0.5</constant>
  <constant name="quarter" type="float32" shape="">0.25</constant>
  <constant name="zero" type="int8" shape="">1</constant>
  <node op="DequantizeLinear" inputs="codes half" outputs="left"/>
  <node op="DequantizeLinear" inputs="codes quarter zero" outputs="right"/>
  <node op="Concat" inputs="left right" outputs="w" axis="1"/>
  <input name="one" type="float32" shape="1"/>
  <node op="Expand" inputs="one row" outputs="x"/>
  <node op="MatMul" inputs="x w" outputs="y"/>
  <output name="y"/>
</graph>
