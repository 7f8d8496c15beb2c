<!-- fires: min-max-to-clamp -->
<!-- after simplify: clamp=1 min=0 max=0 -->
<!-- input x: -9 2 9 nan -->
<!-- output y: -1 2 6 nan -->
<graph>
  <input name="x" type="float32" shape="4"/>
  <constant name="low" type="float32" shape="">-1</constant>
  <constant name="high" type="float32" shape="">6</constant>
  <node op="Min" inputs="high x" outputs="a"/>
  <node op="Max" inputs="a low" outputs="y"/>
  <output name="y"/>
</graph>
