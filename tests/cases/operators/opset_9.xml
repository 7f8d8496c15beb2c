<!-- Upsample by an input, and Scatter under its first name. -->
<!-- input x: 2.25 1 1 1 0.5 -2 -->
<!-- input places: 1 0 1 -->
<!-- input updates: 10 20 30 -->
<!-- output nearest [1 1 4 7]: 2.25 2.25 2.25 1 1 1 1 2.25 2.25 2.25 1 1 1 1 1 1 1 0.5 0.5 -2 -2 1 1
     1 0.5 0.5 -2 -2 -->
<!-- output linear [1 1 4 7]: 2.25 1.75 1.25 1 1 1 1 1.625 1.275 0.925 0.49999994 0 -0.5 -0.5 1
     0.8000001 0.6 -1.1920929e-07 -1 -2 -2 1 0.8000001 0.6 -1.1920929e-07 -1 -2 -2 -->
<!-- output scattered [1 1 2 3]: 2.25 20 1 10 0.5 30 -->
<graph name="opset_9" opset="9">
  <input name="x" type="float32" shape="1 1 2 3"/>
  <input name="places" type="int64" shape="1 1 1 3"/>
  <input name="updates" type="float32" shape="1 1 1 3"/>
  <constant name="scales" type="float32" shape="4">1 1 2 2.5</constant>
  <node op="Upsample" inputs="x scales" outputs="nearest"/>
  <node op="Upsample" inputs="x scales" outputs="linear" mode="linear"/>
  <node op="Scatter" inputs="x places updates" outputs="scattered" axis="2"/>
  <output name="nearest"/>
  <output name="linear"/>
  <output name="scattered"/>
</graph>
