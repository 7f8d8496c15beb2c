<!-- fires: pad-into-window -->
<!-- after simplify: Pad=0 -->
<graph>
  <input name="x" type="float32" shape="1 2 4 5"/>
  <constant name="w" type="float32" shape="2 2 2 2">-1 3 -1.5 0.25 -1.5 1.5 1.5 1.5 1 -0.5 -1.5 1.5 -2 1 1 3</constant>
  <constant name="pads" type="int64" shape="8">0 0 1 2 0 0 0 1</constant>
  <node op="Pad" inputs="x pads" outputs="a"/>
  <node op="Conv" inputs="a w" outputs="y" pads="1 0 0 1"/>
  <output name="y"/>
</graph>
