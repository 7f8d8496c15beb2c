<graph name="layers_keep_their_epilogues">
  <!-- after epilogue: Conv=2 cast=2 add=0 clamp=0 mul=0 Pad=0 -->
  <input name="x" type="float16" shape="1 2 3 3"/>
  <constant name="w" type="float16" shape="2 2 1 1">0.5 -1 2 0.25</constant>
  <constant name="gain" type="float16" shape="2">3 0.7</constant>
  <constant name="pads" type="int64" shape="8">0 0 1 1 0 0 1 1</constant>
  <node op="Conv" inputs="x w gain" outputs="a"/>
  <node op="BatchNormalization" inputs="a gain gain gain gain" outputs="b"/>
  <node op="Relu" inputs="b" outputs="c"/>
  <node op="Pad" inputs="c pads" outputs="padded"/>
  <node op="Conv" inputs="padded w" outputs="d" strides="2 2"/>
  <node op="Add" inputs="d x" outputs="e"/>
  <node op="Relu" inputs="e" outputs="y"/>
  <output name="y"/>
</graph>
