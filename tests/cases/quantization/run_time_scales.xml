<!-- Scales and zero points that are known only at run time, and blocks that do not divide their
     axis. -->
<!-- input x: -5.6875 -5.8125 -3.5625 -2.1875 -2.625 -3.5625 -4.4375 2 0.5625 2.5 -->
<!-- output q [2 5]: 4 0 69 111 97 69 42 239 195 255 -->
<!-- output sums [2 3]: -17024 -8090 -1089 -11654 -5639 1952 -->
<!-- output product [2 3]: 8 16 173 61 65 188 -->
<!-- output blocked [2 5]: -56 -57 -35 -20 -22 -71 -89 40 31 36 -->
<!-- output back [2 5]: -5.7000003 -5.8 -3.6000001 -2.2 -2.6000001 -3.55 -4.4500003 2 0.4 2.4 -->
<graph name="run_time_scales">
  <input name="x" type="float32" shape="2 5"/>
  <constant name="w" type="int8" shape="5 3">
    53 53 -45 35 -10 39 20 -54 47 52 60 -53 -43 16 5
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
