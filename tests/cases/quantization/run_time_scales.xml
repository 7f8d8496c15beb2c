<!-- Scales and zero points that are known only at run time, and blocks that do not divide their
     axis. -->
<!-- input x: 2.6875 -7.125 6.125 6.8125 7.9375 -7.0625 -5.75 2.0625 0.5625 -6.5 -->
<!-- output q [2 5]: 166 0 225 236 255 1 24 156 131 11 -->
<!-- output sums [2 3]: -1857 6518 -2871 -10981 6109 19379 -->
<!-- output product [2 3]: 102 251 107 11 243 218 -->
<!-- output blocked [2 5]: 28 -70 62 25 31 -128 -115 41 31 14 -->
<!-- output back [2 5]: 2.7 -7.1 6.1 6.8 8 -6.4 -5.75 2.05 0.4 -6.4 -->
<graph name="run_time_scales">
  <input name="x" type="float32" shape="2 5"/>
  <constant name="w" type="int8" shape="5 3">
    46 -32 -54 44 11 -57 -39 46 32 44 53 -24 5 -16 -59
  </constant>
  <constant name="w_zero" type="int8" shape="3">1 -2 0</constant>
  <constant name="blocks_scale" type="float32" shape="2 2">0.1 0.2 0.05 0.4</constant>
  <constant name="blocks_zero" type="int8" shape="2 2">1 -9 0 30</constant>
  <constant name="y_scale" type="float32" shape="">0.04</constant>
  <constant name="y_zero" type="uint8" shape="">100</constant>
  <constant name="w_scale" type="float32" shape="3">0.01 0.02 0.005</constant>
  <node op="DynamicQuantizeLinear" inputs="x" outputs="q scale zero"/>
  <node op="MatMulInteger" inputs="q w zero w_zero" outputs="sums"/>
  <node op="QLinearMatMul" inputs="q scale zero w w_scale w_zero scale zero" outputs="product"/>
  <node op="QuantizeLinear" inputs="x blocks_scale blocks_zero" outputs="blocked" axis="1"
        block_size="3"/>
  <node op="DequantizeLinear" inputs="blocked blocks_scale blocks_zero" outputs="back" axis="1"
        block_size="3"/>
  <output name="q"/>
  <output name="sums"/>
  <output name="product"/>
  <output name="blocked"/>
  <output name="back"/>
</graph>
