<!-- after simplify: Pad=1 -->
<!-- input x: -1 -2 -->
<!-- output y: 0 -1 0 -->
<graph>
  <input name="x" type="float32" shape="1 1 2"/>
  <constant name="pads" type="int64" shape="6">0 0 1 0 0 1</constant>
  <node op="Pad" inputs="x pads" outputs="a"/>
  <node op="MaxPool" inputs="a" outputs="y" kernel_shape="2"/>
  <output name="y"/>
</graph>
