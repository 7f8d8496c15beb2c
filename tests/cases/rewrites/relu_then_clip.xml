<!-- fires: merge-clamps -->
<!-- after simplify: clamp=1 -->
<!-- input x: -9 2 9 -->
<!-- output y: 0 2 6 -->
<graph>
  <input name="x" type="float32" shape="3"/>
  <constant name="low" type="float32" shape="">-1</constant>
  <constant name="high" type="float32" shape="">6</constant>
  <node op="Relu" inputs="x" outputs="a"/>
  <node op="Clip" inputs="a low high" outputs="y"/>
  <output name="y"/>
</graph>
