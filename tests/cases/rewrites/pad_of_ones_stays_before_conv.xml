<!-- after simplify: Pad=1 -->
<!-- input x: 5 -->
<!-- output y: 6 6 -->
<graph>
  <input name="x" type="float32" shape="1 1 1"/>
  <constant name="w" type="float32" shape="1 1 2">1 1</constant>
  <constant name="pads" type="int64" shape="6">0 0 1 0 0 1</constant>
  <constant name="one" type="float32" shape="">1</constant>
  <node op="Pad" inputs="x pads one" outputs="a"/>
  <node op="Conv" inputs="a w" outputs="y"/>
  <output name="y"/>
</graph>
