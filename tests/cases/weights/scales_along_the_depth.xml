<!-- No kernel scales each step of the depth, so these weights are widened while compiling. -->
<!-- fires: decode-while-compiling -->
<!-- after select: matmul_f32=1 matmul_coded=0 cast=0 -->
<graph name="scales_along_the_depth">
  <constant name="shape" type="int64" shape="2">2 128</constant>
  <constant name="first" type="int32" shape="">-128</constant>
  <constant name="end" type="int32" shape="">128</constant>
  <constant name="one" type="int32" shape="">1</constant>
  <node op="Range" inputs="first end one" outputs="ramp"/>
  <node op="Cast" inputs="ramp" outputs="bytes" to="3"/>
  <node op="Reshape" inputs="bytes shape" outputs="codes"/>
  <input name="x" type="float32" shape="1 2"/>
  <constant name="scales" type="float32" shape="2">0.5 0.25</constant>
  <node op="DequantizeLinear" inputs="codes scales" outputs="w" axis="0"/>
  <node op="MatMul" inputs="x w" outputs="y"/>
  <output name="y"/>
</graph>
