<!-- The weights are dequantised outside the loop, and still decoded by the product inside it. -->
<!-- after select: matmul_coded=1 matmul_f32=0 -->
<graph name="read_inside_a_loop">
  <constant name="shape" type="int64" shape="2">16 16</constant>
  <constant name="first" type="int32" shape="">-128</constant>
  <constant name="end" type="int32" shape="">128</constant>
  <constant name="one" type="int32" shape="">1</constant>
  <node op="Range" inputs="first end one" outputs="ramp"/>
  <node op="Cast" inputs="ramp" outputs="bytes" to="3"/>
  <node op="Reshape" inputs="bytes shape" outputs="codes"/>
  <input name="x" type="float32" shape="1 16"/>
  <constant name="scale" type="float32" shape="">0.001</constant>
  <constant name="steps" type="int64" shape="">3</constant>
  <node op="DequantizeLinear" inputs="codes scale" outputs="w"/>
  <node op="Loop" inputs="steps - x" outputs="y">
    <graph as="body" name="step">
      <input name="step" type="int64" shape=""/>
      <input name="going" type="bool" shape=""/>
      <input name="state" type="float32" shape="1 16"/>
      <node op="MatMul" inputs="state w" outputs="next"/>
      <output name="going"/>
      <output name="next"/>
    </graph>
  </node>
  <output name="y"/>
</graph>
