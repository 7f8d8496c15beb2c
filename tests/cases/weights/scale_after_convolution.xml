<!-- The filters are -128 to -1 and 0 to 127, whose sums are -8256 and 8128. -->
<!-- fires: dequantize-in-kernels fold-scale-into-gains -->
<!-- after select: matmul_coded=1 mul=0 clamp=0 -->
<!-- input x: 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
     1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
     1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
     1 1 1 1 1 1 1 1 -->
<!-- output y: 8256 6096 -->
<graph name="scale_after_convolution">
  <constant name="shape" type="int64" shape="4">2 128 1 1</constant>
  <constant name="first" type="int32" shape="">-128</constant>
  <constant name="end" type="int32" shape="">128</constant>
  <constant name="one" type="int32" shape="">1</constant>
  <node op="Range" inputs="first end one" outputs="ramp"/>
  <node op="Cast" inputs="ramp" outputs="bytes" to="3"/>
  <node op="Reshape" inputs="bytes shape" outputs="codes"/>
  <input name="x" type="float32" shape="1 128 1 1"/>
  <constant name="scales" type="float32" shape="2">0.5 0.25</constant>
  <constant name="gains" type="float32" shape="2 1 1">-2 3</constant>
  <node op="DequantizeLinear" inputs="codes scales" outputs="w" axis="0"/>
  <node op="Conv" inputs="x w" outputs="sums"/>
  <node op="Mul" inputs="sums gains" outputs="scaled"/>
  <node op="Relu" inputs="scaled" outputs="y"/>
  <output name="y"/>
</graph>
