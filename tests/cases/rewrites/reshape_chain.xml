<!-- fires: merge-reshapes view-through-reshape -->
<!-- after simplify: Reshape=0 View=1 -->
<graph>
  <input name="x" type="float32" shape="2 3 4"/>
  <constant name="s" type="int64" shape="2">6 4</constant>
  <constant name="t" type="int64" shape="2">4 6</constant>
  <node op="Reshape" inputs="x s" outputs="a"/>
  <node op="Reshape" inputs="a t" outputs="b"/>
  <node op="Transpose" inputs="b" outputs="y"/>
  <output name="y"/>
</graph>
