<!-- TFLite's ties go away from zero. A NaN becomes 0, whatever the zero point. -->
<!-- input x: 0.25 -0.25 0.75 -1.25 nan inf -inf 0.2 -->
<!-- output y: 4 2 5 0 0 127 -128 3 -->
<!-- after select: integer_quantize=1 -->
<!-- options: target=neon -->
<graph name="quantize_ties_away">
  <input name="x" type="float32" shape="8"/>
  <constant name="rows" type="int64" shape="2">9 8</constant>
  <constant name="first" type="int64" shape="1">0</constant>
  <node op="Concat" inputs="x x x x x x x x x" outputs="long" axis="0"/>
  <node op="tflite.QuantizeLinear" inputs="long" outputs="steps">
    <result name="steps" type="int8" scale="0.5" zero-point="3"/>
  </node>
  <node op="Reshape" inputs="steps rows" outputs="repeats"/>
  <node op="ReduceMax" inputs="repeats first" outputs="y"/>
  <output name="y"/>
</graph>
