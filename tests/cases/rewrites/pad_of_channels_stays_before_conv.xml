<!-- after simplify: Pad=1 -->
<graph>
  <input name="x" type="float32" shape="1 2 3"/>
  <constant name="w" type="float32" shape="2 3 2">-2 1.5 0.25 -0.5 3 -1.5 0.5 -2 -2 -2 2 -2</constant>
  <constant name="pads" type="int64" shape="6">0 1 1 0 0 1</constant>
  <node op="Pad" inputs="x pads" outputs="a"/>
  <node op="Conv" inputs="a w" outputs="y"/>
  <output name="y"/>
</graph>
