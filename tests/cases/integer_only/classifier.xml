<graph name="classifier">
  <!-- A dense layer with a float bias and a Relu, then a softmax, between float ports. -->
  <!-- The reals are x = 1 2 3, dense = 2.3 0 (from -3.2) 1, and shares of 0.727 0.073 0.200. -->
  <!-- options: integer-only -->
  <!-- input x: 12 14 16 -->
  <!-- output dense: -105 -128 -118 -->
  <!-- output y: 186 19 51 -->
  <!-- after integers: quantize=0 dequantize=0 MatMul=1 quantized_softmax=1 -->
  <input name="x" type="float32" shape="1 3"/>
  <constant name="half" type="float32" shape="">0.5</constant>
  <constant name="tenth" type="float32" shape="">0.1</constant>
  <constant name="share" type="float32" shape="">0.00392157</constant>
  <constant name="ten" type="int8" shape="">10</constant>
  <constant name="lowest" type="int8" shape="">-128</constant>
  <constant name="none" type="uint8" shape="">0</constant>
  <constant name="w" type="int8" shape="3 3">10 -5 1  20 -5 1  -10 0 1</constant>
  <constant name="w_scale" type="float32" shape="3">0.1 0.2 0.25</constant>
  <constant name="bias" type="float32" shape="3">0.3 -0.2 -0.5</constant>
  <node op="QuantizeLinear" inputs="x half ten" outputs="xq"/>
  <node op="DequantizeLinear" inputs="xq half ten" outputs="xr"/>
  <node op="DequantizeLinear" inputs="w w_scale" outputs="wr" axis="1"/>
  <node op="Gemm" inputs="xr wr bias" outputs="sum"/>
  <node op="Relu" inputs="sum" outputs="positive"/>
  <node op="QuantizeLinear" inputs="positive tenth lowest" outputs="dq"/>
  <node op="DequantizeLinear" inputs="dq tenth lowest" outputs="dense"/>
  <node op="Softmax" inputs="dense" outputs="shares"/>
  <node op="QuantizeLinear" inputs="shares share none" outputs="yq"/>
  <node op="DequantizeLinear" inputs="yq share none" outputs="y"/>
  <output name="dense"/>
  <output name="y"/>
</graph>
