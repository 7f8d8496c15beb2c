<!-- fires: compose-views -->
<!-- after simplify: View=0 -->
<graph>
  <input name="x" type="float32" shape="2 3 4"/>
  <node op="Transpose" inputs="x" outputs="a" perm="1 2 0"/>
  <node op="Transpose" inputs="a" outputs="b" perm="2 0 1"/>
  <node op="Neg" inputs="b" outputs="y"/>
  <output name="y"/>
</graph>
