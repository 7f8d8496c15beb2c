<!-- fires: bound-to-clamp -->
<!-- input x: -9 2 9 -->
<!-- output y: 6 6 6 -->
<!-- output z: -1 -1 -1 -->
<graph>
  <input name="x" type="float32" shape="3"/>
  <constant name="low" type="float32" shape="">6</constant>
  <constant name="high" type="float32" shape="">-1</constant>
  <node op="Min" inputs="x high" outputs="a"/>
  <node op="Max" inputs="a low" outputs="y"/>
  <node op="Max" inputs="x low" outputs="b"/>
  <node op="Min" inputs="b high" outputs="z"/>
  <output name="y"/>
  <output name="z"/>
</graph>
