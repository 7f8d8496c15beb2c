<!-- A vector is a batch with one channel. -->
<!-- input x: 1 3 -5 -->
<!-- output y [3]: -0.9999976 1 -6.9999905 -->
<graph name="batch_norm_of_vector" opset="15">
  <input name="x" type="float32" shape="3"/>
  <constant name="scale" type="float32" shape="1">2</constant>
  <constant name="bias" type="float32" shape="1">1</constant>
  <constant name="mean" type="float32" shape="1">3</constant>
  <constant name="variance" type="float32" shape="1">4</constant>
  <node op="BatchNormalization" inputs="x scale bias mean variance" outputs="y"/>
  <output name="y"/>
</graph>
