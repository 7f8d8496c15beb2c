<!-- fires: drop-idle-view drop-idle-reshape -->
<!-- after simplify: View=0 Reshape=0 -->
<graph>
  <input name="x" type="float32" shape="2 3"/>
  <node op="ingot.View" inputs="x" outputs="a" shape="2 3" strides="3 1"/>
  <node op="ingot.Reshape" inputs="a" outputs="b" shape="2 3"/>
  <node op="Transpose" inputs="b" outputs="c" perm="0 1"/>
  <node op="Neg" inputs="c" outputs="y"/>
  <output name="y"/>
</graph>
