<!-- fires: compose-views -->
<!-- after simplify: View=1 -->
<!-- input x: 1 2 3 4 5 6 7 8 -->
<!-- output y: 1 3 5 7 2 4 6 8 -->
<graph>
  <input name="x" type="float32" shape="2 2 2"/>
  <node op="Transpose" inputs="x" outputs="a" perm="1 2 0"/>
  <node op="Transpose" inputs="a" outputs="y" perm="1 2 0"/>
  <output name="y"/>
</graph>
