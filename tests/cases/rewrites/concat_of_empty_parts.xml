<!-- output y [0 6]: -->
<graph>
  <input name="a" type="float32" shape="0 2"/>
  <node op="Concat" inputs="a a" outputs="b" axis="1"/>
  <node op="Concat" inputs="b a" outputs="y" axis="1"/>
  <output name="y"/>
</graph>
