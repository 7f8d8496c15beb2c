<!-- fires: drop-cast-and-back -->
<!-- input x: 1.5 -2.5 -->
<!-- output y: 1.5 -2.5 -->
<!-- output z: 1 -2 -->
<graph>
  <input name="x" type="float32" shape="2"/>
  <node op="Cast" inputs="x" outputs="a" to="11"/>
  <node op="Cast" inputs="a" outputs="y" to="1"/>
  <node op="Cast" inputs="x" outputs="b" to="6"/>
  <node op="Cast" inputs="b" outputs="z" to="1"/>
  <output name="y"/>
  <output name="z"/>
</graph>
