<!-- Padding takes no part in a maximum, but zeros from a Pad do. -->
<!-- input x: -1 -2 -3 -4 -5 -6 -7 -8 -9 -->
<!-- input bytes: -128 -128 -5 -128 -->
<!-- output own [1 1 3 3]: -1 -2 -3 -4 -5 -6 -7 -8 -9 -->
<!-- output values [1 1 3 3]: -1 -1 -2 -1 -1 -2 -4 -4 -5 -->
<!-- output places [1 1 3 3]: 0 0 1 0 0 1 3 3 4 -->
<!-- output byte_values [1 1 2 3]: -128 -128 -128 -5 -5 -128 -->
<!-- output after_pad [1 1 3 3]: -1 -2 0 -4 -5 0 0 0 0 -->
<!-- output mean [1 1 3 3]: -3 -4 -4.5 -6 -7 -7.5 -7.5 -8.5 -9 -->
<!-- output mean_after_pad [1 1 4 4]: -1 -1.5 -2.5 -1.5 -2.5 -3 -4 -2.25 -5.5 -6 -7 -3.75 -3.5 -3.75
     -4.25 -2.25 -->
<graph name="pool_pads_are_not_zero" opset="17">
  <input name="x" type="float32" shape="1 1 3 3"/>
  <input name="bytes" type="int8" shape="1 1 2 2"/>
  <constant name="pads" type="int64" shape="8">0 0 0 0 0 0 1 1</constant>
  <node op="MaxPool" inputs="x" outputs="own" kernel_shape="2 2" pads="0 0 1 1"/>
  <node op="MaxPool" inputs="x" outputs="values places" kernel_shape="2 2" pads="1 1 0 0"/>
  <node op="MaxPool" inputs="bytes" outputs="byte_values" kernel_shape="1 2" pads="0 1 0 1"/>
  <node op="Pad" inputs="x pads" outputs="padded"/>
  <node op="MaxPool" inputs="padded" outputs="after_pad" kernel_shape="2 2"/>
  <node op="AveragePool" inputs="x" outputs="mean" kernel_shape="2 2" pads="0 0 1 1"/>
  <node op="AveragePool" inputs="padded" outputs="mean_after_pad" kernel_shape="2 2"
        pads="1 1 0 0"/>
  <output name="own"/>
  <output name="values"/>
  <output name="places"/>
  <output name="byte_values"/>
  <output name="after_pad"/>
  <output name="mean"/>
  <output name="mean_after_pad"/>
</graph>
