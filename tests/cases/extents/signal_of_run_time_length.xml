<!-- input x: 1 2 9 4 8 9 -->
<!-- input keep: 1 1 0 1 1 0 -->
<!-- output strided [1 1 2]: -1 -2 -->
<!-- output spread [1 1 8]: -2 2.5 -4 5 -8 10 -16 4 -->
<!-- output constant [1 1 9]: 0 0 1 2 4 8 0 0 0 -->
<!-- output edge [1 1 9]: 1 1 1 2 4 8 8 8 8 -->
<!-- output reflect [1 1 9]: 4 2 1 2 4 8 4 2 1 -->
<!-- output wrap [1 1 9]: 4 8 1 2 4 8 1 2 4 -->
<!-- output nearest [1 1 6]: 1 1 2 4 4 8 -->
<!-- output linear [1 1 6]: 1 1.5 2.333333 3.6666667 6 8 -->
<graph name="signal_of_run_time_length">
  <input name="x" type="float32" shape="1 1 6"/>
  <input name="keep" type="bool" shape="6"/>
  <node op="Compress" inputs="x keep" outputs="kept" axis="2"/>
  <constant name="w" type="float32" shape="1 1 3">1 -2 0.5</constant>
  <constant name="pads" type="int64" shape="6">0 0 2 0 0 3</constant>
  <constant name="scales" type="float32" shape="3">1 1 1.5</constant>
  <node op="Conv" inputs="kept w" outputs="strided" pads="1 1" strides="2"/>
  <node op="ConvTranspose" inputs="kept w" outputs="spread" pads="1 0" strides="2"/>
  <node op="Pad" inputs="kept pads" outputs="constant" mode="constant"/>
  <node op="Pad" inputs="kept pads" outputs="edge" mode="edge"/>
  <node op="Pad" inputs="kept pads" outputs="reflect" mode="reflect"/>
  <node op="Pad" inputs="kept pads" outputs="wrap" mode="wrap"/>
  <node op="Resize" inputs="kept - scales" outputs="nearest"/>
  <node op="Resize" inputs="kept - scales" outputs="linear" mode="linear"/>
  <output name="strided"/>
  <output name="spread"/>
  <output name="constant"/>
  <output name="edge"/>
  <output name="reflect"/>
  <output name="wrap"/>
  <output name="nearest"/>
  <output name="linear"/>
</graph>
