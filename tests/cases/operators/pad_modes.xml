<!-- Borders on two axes, a run-time value, and cropping. -->
<!-- input x: 1 2 3 4 5 6 -->
<!-- input value: -7 -->
<!-- output edge [4 6]: 1 1 1 2 3 3 1 1 1 2 3 3 4 4 4 5 6 6 4 4 4 5 6 6 -->
<!-- output reflect [4 6]: 6 5 4 5 6 5 3 2 1 2 3 2 6 5 4 5 6 5 3 2 1 2 3 2 -->
<!-- output wrap [4 6]: 5 6 4 5 6 4 2 3 1 2 3 1 5 6 4 5 6 4 2 3 1 2 3 1 -->
<!-- output filled [3 3]: -7 -7 -7 2 3 -7 5 6 -7 -->
<!-- output cropped_edge [3 3]: 2 3 3 2 3 3 5 6 6 -->
<graph name="pad_modes" opset="21">
  <input name="x" type="float32" shape="2 3"/>
  <input name="value" type="float32" shape=""/>
  <constant name="pads" type="int64" shape="4">1 2 1 1</constant>
  <constant name="mixed" type="int64" shape="4">1 -1 0 1</constant>
  <node op="Pad" inputs="x pads" outputs="edge" mode="edge"/>
  <node op="Pad" inputs="x pads" outputs="reflect" mode="reflect"/>
  <node op="Pad" inputs="x pads" outputs="wrap" mode="wrap"/>
  <node op="Pad" inputs="x mixed value" outputs="filled"/>
  <node op="Pad" inputs="x mixed" outputs="cropped_edge" mode="edge"/>
  <output name="edge"/>
  <output name="reflect"/>
  <output name="wrap"/>
  <output name="filled"/>
  <output name="cropped_edge"/>
</graph>
