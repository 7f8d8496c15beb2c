<!-- Settings that later became inputs or were dropped. -->
<!-- input x: -1.75 0.25 0 0.5 1.25 2.25 -0.75 2.25 -->
<!-- output clipped [1 2 2 2]: -1 0.25 0 0.5 1.25 2.25 -0.75 2.25 -->
<!-- output padded [1 2 3 1]: 9 -1.75 0 9 1.25 -0.75 -->
<!-- output sliced [1 1 2 1]: 2.25 2.25 -->
<!-- output left [1 1 2 2]: -1.75 0.25 0 0.5 -->
<!-- output right [1 1 2 2]: 1.25 2.25 -0.75 2.25 -->
<!-- output squeezed [2 2 2]: -1.75 0.25 0 0.5 1.25 2.25 -0.75 2.25 -->
<!-- output unsqueezed [1 1 2 2 2 1]: -1.75 0.25 0 0.5 1.25 2.25 -0.75 2.25 -->
<!-- output sum [1 2]: 2 2 -->
<!-- output nearest [1 2 3 4]: -1.75 -1.75 0.25 0.25 -1.75 -1.75 0.25 0.25 0 0 0.5 0.5 1.25 1.25
     2.25 2.25 1.25 1.25 2.25 2.25 -0.75 -0.75 2.25 2.25 -->
<!-- output linear [1 2 4 4]: -1.75 -0.75 0.25 0.25 -0.875 -0.25 0.375 0.375 0 0.25 0.5 0.5 0 0.25
     0.5 0.5 1.25 1.75 2.25 2.25 0.25 1.25 2.25 2.25 -0.75 0.75 2.25 2.25 -0.75 0.75 2.25 2.25 -->
<!-- output per_element [1 2 2 2]: 9.62496 -1.3964475 1.25 -0.25000143 -3.0326228 -6.750778
     -0.72245526 0.75 -->
<!-- output kept [1 2 2 2]: -1.75 0.25 0 0.5 1.25 2.25 -0.75 2.25 -->
<graph name="opset_7" opset="7">
  <input name="x" type="float32" shape="1 2 2 2"/>
  <constant name="scale" type="float32" shape="2 2 2">-2.5 0.25 0 1.25 -0.5 -1.75 2.5 0</constant>
  <constant name="bias" type="float32" shape="2 2 2">
    1.5 -1.75 1.25 -1.5 -2.25 -3 -0.25 0.75
  </constant>
  <constant name="variance" type="float32" shape="2 2 2">1 2 3 4 5 6 7 8</constant>
  <node op="Clip" inputs="x" outputs="clipped" min="-1"/>
  <node op="Pad" inputs="x" outputs="padded" pads="0 0 1 0 0 0 0 -1" value="9"/>
  <node op="Slice" inputs="x" outputs="sliced" starts="1 -1" ends="1000 2" axes="1 3"/>
  <node op="Split" inputs="x" outputs="left right" axis="1" split="1 1"/>
  <node op="Squeeze" inputs="x" outputs="squeezed"/>
  <node op="Unsqueeze" inputs="x" outputs="unsqueezed" axes="5 0"/>
  <node op="ReduceSum" inputs="x" outputs="sum" axes="1 3" keepdims="0"/>
  <node op="Upsample" inputs="x" outputs="nearest" scales="1 1 1.5 2"/>
  <node op="Upsample" inputs="x" outputs="linear" scales="1 1 2 2" mode="linear"/>
  <node op="BatchNormalization" inputs="x scale bias bias variance" outputs="per_element"
        spatial="0"/>
  <node op="Dropout" inputs="x" outputs="kept" ratio="0.3"/>
  <output name="clipped"/>
  <output name="padded"/>
  <output name="sliced"/>
  <output name="left"/>
  <output name="right"/>
  <output name="squeezed"/>
  <output name="unsqueezed"/>
  <output name="sum"/>
  <output name="nearest"/>
  <output name="linear"/>
  <output name="per_element"/>
  <output name="kept"/>
</graph>
