<!-- Axes as inputs, and uneven splits. -->
<!-- input x: 3 3 -1.5 -3 -0.75 0.25 1 -2 1 -0.5 -1.75 -2.25 -->
<!-- output all []: -0.29166666 -->
<!-- output untouched [1 4 3]: 3 3 -1.5 -3 -0.75 0.25 1 -2 1 -0.5 -1.75 -2.25 -->
<!-- output peak [1 4 1]: 3 0.25 1 -0.5 -->
<!-- output a [1 4 2]: 3 3 -3 -0.75 1 -2 -0.5 -1.75 -->
<!-- output b [1 4 1]: -1.5 0.25 1 -2.25 -->
<!-- output padded [1 4 6]: 3 3 3 -1.5 3 3 -0.75 -3 -0.75 0.25 -0.75 -3 -2 1 -2 1 -2 1 -1.75 -0.5
     -1.75 -2.25 -1.75 -0.5 -->
<graph name="opset_18" opset="18">
  <input name="x" type="float32" shape="1 4 3"/>
  <constant name="none" type="int64" shape="0"></constant>
  <constant name="last" type="int64" shape="1">-1</constant>
  <constant name="pads" type="int64" shape="2">1 2</constant>
  <node op="ReduceMean" inputs="x none" outputs="all" keepdims="0"/>
  <node op="ReduceSum" inputs="x none" outputs="untouched" noop_with_empty_axes="1"/>
  <node op="ReduceMax" inputs="x last" outputs="peak"/>
  <node op="Split" inputs="x" outputs="a b" axis="2" num_outputs="2"/>
  <node op="Pad" inputs="x pads - last" outputs="padded" mode="reflect"/>
  <output name="all"/>
  <output name="untouched"/>
  <output name="peak"/>
  <output name="a"/>
  <output name="b"/>
  <output name="padded"/>
</graph>
