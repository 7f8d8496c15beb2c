<!-- What picture networks are made of: a depthwise block with a gate, a sum, a Concat and pools. -->
<graph name="blocks">
  <input name="x" type="float32" shape="1 3 8 8"/>
  <parameter name="stem.w" type="float32" shape="8 3 3 3"/>
  <parameter name="stem.b" type="float32" shape="8"/>
  <parameter name="spread.w" type="float32" shape="8 1 3 3"/>
  <parameter name="gate.w" type="float32" shape="8 8 1 1"/>
  <parameter name="up.w" type="float32" shape="16 4 2 2"/>
  <parameter name="slope" type="float32" shape="4 1 1"/>
  <parameter name="head.w" type="float32" shape="5 64"/>
  <constant name="zero" type="float32" shape="">0</constant>
  <constant name="six" type="float32" shape="">6</constant>
  <node op="Conv" name="stem" inputs="x stem.w stem.b" outputs="a" pads="1 1 1 1"/>
  <node op="Clip" inputs="a zero six" outputs="b"/>
  <node op="Conv" name="spread" inputs="b spread.w" outputs="c" group="8" pads="1 1 1 1"/>
  <node op="HardSwish" inputs="c" outputs="d"/>
  <node op="GlobalAveragePool" inputs="d" outputs="means"/>
  <node op="Conv" name="gate" inputs="means gate.w" outputs="e"/>
  <node op="Sigmoid" inputs="e" outputs="open"/>
  <node op="Mul" inputs="d open" outputs="f"/>
  <node op="Add" name="skip" inputs="f b" outputs="g"/>
  <node op="Relu" inputs="g" outputs="h"/>
  <node op="MaxPool" inputs="h" outputs="most" kernel_shape="4 4" strides="4 4"/>
  <node op="AveragePool" inputs="d" outputs="average" kernel_shape="5 5" strides="4 4" pads="1 1 1 1"/>
  <node op="Concat" inputs="most average" outputs="both" axis="1"/>
  <node op="ConvTranspose" name="up" inputs="both up.w" outputs="i" strides="2 2"/>
  <node op="PRelu" inputs="i slope" outputs="j"/>
  <node op="Flatten" inputs="j" outputs="features"/>
  <node op="Gemm" name="head" inputs="features head.w" outputs="scores" transB="1"/>
  <node op="Softmax" inputs="scores" outputs="shares"/>
  <output name="scores"/>
  <output name="shares"/>
</graph>
