<!-- Wide enough for Winograd along one axis, with a length that fills no patch. -->
<graph name="long_signal">
  <!-- after select: conv_f32=0 matmul_f32=3 -->
  <input name="x" type="float32" shape="2 64 98"/>
  <input name="skip" type="float32" shape="2 96 97"/>
  <constant name="zero" type="float32" shape="">0</constant>
  <constant name="one" type="float32" shape="">1</constant>
  <constant name="count" type="float32" shape="">30720</constant>
  <constant name="shape" type="int64" shape="3">96 64 5</constant>
  <node op="Range" inputs="zero count one" outputs="ramp"/>
  <node op="Mul" inputs="ramp ramp" outputs="chirp"/>
  <node op="Sin" inputs="chirp" outputs="noise"/>
  <node op="Reshape" inputs="noise shape" outputs="w"/>
  <node op="Conv" inputs="x w" outputs="sum" pads="1 2"/>
  <node op="Add" inputs="sum skip" outputs="both"/>
  <node op="Relu" inputs="both" outputs="y"/>
  <output name="y"/>
</graph>
