<!-- input x: 7 -->
<!-- output y [2]: 7 7 -->
<graph>
  <input name="x" type="float32" shape="1"/>
  <constant name="zeros" type="float32" shape="2">0 0</constant>
  <node op="Add" inputs="x zeros" outputs="y"/>
  <output name="y"/>
</graph>
