<graph name="quantized_products">
  <!-- options: weights=external -->
  <!-- after simplify: Conv=1 add=0 clamp=0 -->
  <!-- The bias is 0.4 of the unit of the sums, which is 1.6 steps of the result. -->
  <!-- input x: 4 -->
  <!-- output y: 4.5 7.5 -->
  <input name="x" type="float32" shape="1 1 1 1"/>
  <constant name="zero" type="float32" shape="">0</constant>
  <constant name="whole" type="float32" shape="">255</constant>
  <constant name="quarters" type="float32" shape="">63.75</constant>
  <constant name="codes" type="int8" shape="2 1 1 1">1 2</constant>
  <constant name="scale" type="float32" shape="2 1 1 1">1 1</constant>
  <constant name="bias" type="float32" shape="1 2 1 1">0.4 -0.4</constant>
  <node op="openvino.FakeQuantize" inputs="x zero whole zero whole" outputs="q" levels="256"/>
  <node op="openvino.Cast" inputs="codes" outputs="reals" destination_type="float32"/>
  <node op="openvino.Mul" inputs="reals scale" outputs="w"/>
  <node op="openvino.Conv" inputs="q w" outputs="sums"/>
  <node op="openvino.Add" inputs="sums bias" outputs="biased"/>
  <node op="openvino.Relu" inputs="biased" outputs="active"/>
  <node op="openvino.FakeQuantize" inputs="active zero quarters zero quarters" outputs="y" levels="256"/>
  <output name="y"/>
</graph>
