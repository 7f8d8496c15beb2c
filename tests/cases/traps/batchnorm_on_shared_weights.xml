<!-- Folding a normalisation into one Conv must not change the weights of another, nor a result that
     is used twice. -->
<!-- input x: -1.25 -2.5 -2 -3 2.75 2.25 1.75 -3 -2.5 -0.25 -1 -2.5 -3 -1.75 2.5 -1.75 2.75 -1.25
     1.25 2 -2.75 -2.5 2 -0.75 0.5 2.25 2.25 2.25 0.5 -0.25 -0.5 1.25 -->
<!-- output normalized [1 2 2 2]: -2.9374952 1.2499998 -8.187489 28.687466 -8.812384 -4.1249776
     14.249655 34.499252 -->
<!-- output plain [1 2 2 2]: -3.4375 0.75 -8.6875 28.1875 7.8125 3.125 -15.25 -35.5 -->
<!-- output both [1 2 2 2]: 4.292788 8.785534 15.585365 54.32012 -4.4868603 -1.8452995 -7.603902
     -15.898403 -->
<!-- output padded_after [1 2 2 2]: 4.4374795 -17.68764 6.000128 -0.43765056 13.99977 1.8749194
     -10.999886 -20.249863 -->
<graph name="batchnorm_on_shared_weights" opset="17">
  <input name="x" type="float32" shape="1 2 4 4"/>
  <constant name="w" type="float32" shape="2 2 3 3">
    0.5 3 -3 0.75 -2.75 0.25 -1.5 2.75 -3 1 -1.5 -0.75 3 0 -2 2 1.75 -0.25 -3 1 2.25 -3 1 1 1.5 1.5
    1.25 3 0.75 2.25 -2 -0.75 -2 2 2 1.75
  </constant>
  <constant name="bias" type="float32" shape="2">0.5 -2.25</constant>
  <constant name="scale" type="float32" shape="2">2 -0.5</constant>
  <constant name="shift" type="float32" shape="2">1 -3</constant>
  <constant name="mean" type="float32" shape="2">0.5 2</constant>
  <constant name="variance" type="float32" shape="2">4 0.25</constant>
  <node op="Conv" inputs="x w bias" outputs="a"/>
  <node op="BatchNormalization" inputs="a scale shift mean variance" outputs="normalized"/>
  <node op="Conv" inputs="x w bias" outputs="plain" pads="0 0 0 0"/>
  <node op="Conv" inputs="x w" outputs="b" strides="2 2" pads="1 1 0 0"/>
  <node op="BatchNormalization" inputs="b scale shift mean variance" outputs="c" epsilon="0.5"/>
  <node op="Add" inputs="b c" outputs="both"/>
  <node op="BatchNormalization" inputs="x scale shift mean variance" outputs="early"/>
  <node op="Conv" inputs="early w" outputs="padded_after" pads="1 1 1 1" strides="3 3"/>
  <output name="normalized"/>
  <output name="plain"/>
  <output name="both"/>
  <output name="padded_after"/>
</graph>
