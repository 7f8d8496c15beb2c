<!-- Which way do the stripes of a 16x16 picture run? The weights are set by hand: a line detector
     for each direction, whose responses are pooled. -->
<graph name="stripes">
  <input name="picture" type="int8" shape="1 16 16 1" scale="0.00390625" zero-point="-128"/>
  <constant name="lines" type="int8" shape="4 3 3 1" scale="0.0025" zero-point="0">
    -60 -60 -60   120 120 120   -60 -60 -60
    -60 120 -60   -60 120 -60   -60 120 -60
    120 -60 -60   -60 120 -60   -60 -60 120
    -60 -60 120   -60 120 -60   120 -60 -60
  </constant>
  <node op="tflite.Conv" name="detect" inputs="picture lines" outputs="responses" activation="relu">
    <result name="responses" type="int8" shape="1 14 14 4" scale="0.00390625" zero-point="-128"/>
  </node>
  <node op="tflite.MaxPool" name="peaks" inputs="responses" outputs="peaks" kernel_shape="2 2"
        strides="2 2">
    <result name="peaks" type="int8" shape="1 7 7 4" scale="0.00390625" zero-point="-128"/>
  </node>
  <node op="tflite.AveragePool" name="mean" inputs="peaks" outputs="scores" kernel_shape="7 7">
    <result name="scores" type="int8" shape="1 1 1 4" scale="0.00390625" zero-point="-128"/>
  </node>
  <output name="scores"/>
</graph>
