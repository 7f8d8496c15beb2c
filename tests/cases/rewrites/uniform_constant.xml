<!-- fires: shrink-uniform-constant -->
<!-- input x: 1 2 3 -->
<!-- output y: 1 0 -1 -->
<graph>
  <input name="x" type="float32" shape="3"/>
  <constant name="twos" type="float32" shape="3">2 2 2</constant>
  <node op="Sub" inputs="twos x" outputs="y"/>
  <output name="y"/>
</graph>
