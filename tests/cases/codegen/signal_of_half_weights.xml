<!-- Winograd's transform would magnify the rounding of float16 weights, which ones do not have. -->
<graph name="signal_of_half_weights">
  <!-- options: half-weights -->
  <!-- after select: matmul_f32=0 -->
  <input name="x" type="float32" shape="1 64 98"/>
  <constant name="one" type="float32" shape="">1</constant>
  <constant name="shape" type="int64" shape="3">96 64 5</constant>
  <node op="Expand" inputs="one shape" outputs="w"/>
  <node op="Conv" inputs="x w" outputs="y"/>
  <output name="y"/>
</graph>
