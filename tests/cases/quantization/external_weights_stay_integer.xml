<graph name="external_weights_stay_integer">
  <!-- options: weights=external -->
  <!-- after epilogue: MatMul=2 clamp=0 mul=1 -->
  <!-- input x: 1 -2 -->
  <!-- output y: 5 -->
  <input name="x" type="float32" shape="1 2"/>
  <parameter name="half" type="float32" shape="">0.5</parameter>
  <parameter name="scales" type="float32" shape="2">2 1</parameter>
  <constant name="zero" type="int8" shape="">0</constant>
  <parameter name="codes" type="int8" shape="2 2">3 1 -1 2</parameter>
  <parameter name="low" type="float32" shape="">-1</parameter>
  <parameter name="high" type="float32" shape="">5</parameter>
  <parameter name="last" type="float32" shape="2 1">2 1</parameter>
  <node op="QuantizeLinear" inputs="x half zero" outputs="q"/>
  <node op="DequantizeLinear" inputs="q half zero" outputs="a"/>
  <node op="DequantizeLinear" inputs="codes scales" outputs="w" axis="1"/>
  <node op="MatMul" inputs="a w" outputs="sums"/>
  <node op="Clip" inputs="sums low high" outputs="clipped"/>
  <node op="QuantizeLinear" inputs="clipped half zero" outputs="r"/>
  <node op="DequantizeLinear" inputs="r half zero" outputs="b"/>
  <node op="MatMul" inputs="b last" outputs="c"/>
  <node op="Clip" inputs="c low high" outputs="y"/>
  <output name="y"/>
</graph>
