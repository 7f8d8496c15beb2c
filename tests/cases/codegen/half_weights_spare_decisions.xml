<!-- Tables of 64 values, 2049.25 and up or 2049 and up, none of which float16 holds. It would make
     the threshold 2050, the label 2048, the place 2050, and the bias 2050. -->
<!-- options: half-weights rtol=0 atol=0 -->
<!-- input i: 0 -->
<!-- input x: 2049.5 -->
<!-- input one: 1 -->
<!-- output is_above: 1 -->
<!-- output is_above_picked: 1 -->
<!-- output label: 2049 -->
<!-- output place: 2049 -->
<!-- output margin: 0.25 -->
<graph name="half_weights_spare_decisions">
  <input name="i" type="int64" shape="1"/>
  <input name="x" type="float32" shape="1 1"/>
  <input name="one" type="float32" shape="1 1"/>
  <constant name="first" type="float32" shape="">2049</constant>
  <constant name="end" type="float32" shape="">2113</constant>
  <constant name="zero" type="float32" shape="">0</constant>
  <constant name="step" type="float32" shape="">1</constant>
  <constant name="quarter" type="float32" shape="">0.25</constant>
  <constant name="shape" type="int64" shape="2">1 64</constant>
  <node op="Range" inputs="first end step" outputs="labels"/>
  <node op="Add" inputs="labels quarter" outputs="thresholds"/>
  <node op="Gather" inputs="thresholds i" outputs="threshold"/>
  <node op="Sub" inputs="x threshold" outputs="excess"/>
  <node op="Greater" inputs="excess zero" outputs="is_above"/>
  <node op="Gather" inputs="labels i" outputs="label"/>
  <node op="Reshape" inputs="thresholds shape" outputs="row"/>
  <node op="MatMul" inputs="one row" outputs="positions"/>
  <node op="Cast" inputs="positions" outputs="places" to="6"/>
  <node op="Gather" inputs="places i" outputs="place" axis="1"/>
  <node op="Expand" inputs="step shape" outputs="ones"/>
  <node op="MatMul" inputs="x ones" outputs="copies"/>
  <node op="Sub" inputs="copies thresholds" outputs="margins"/>
  <node op="Gather" inputs="margins i" outputs="margin" axis="1"/>
  <constant name="depth" type="int64" shape="">64</constant>
  <constant name="off_on" type="float32" shape="2">0 1</constant>
  <constant name="column_shape" type="int64" shape="2">64 1</constant>
  <node op="OneHot" inputs="i depth off_on" outputs="hot"/>
  <node op="Reshape" inputs="thresholds column_shape" outputs="column"/>
  <node op="MatMul" inputs="hot column" outputs="picked"/>
  <node op="Greater" inputs="x picked" outputs="is_above_picked"/>
  <output name="is_above"/>
  <output name="is_above_picked"/>
  <output name="label"/>
  <output name="place"/>
  <output name="margin"/>
</graph>
