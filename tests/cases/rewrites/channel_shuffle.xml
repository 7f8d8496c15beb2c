<!-- input x: 0 1 2 3 4 5 -->
<!-- output y: 0 3 1 4 2 5 -->
<!-- after simplify: View=1 -->
<graph>
  <input name="x" type="float32" shape="1 6 1"/>
  <constant name="s" type="int64" shape="4">1 2 3 1</constant>
  <constant name="t" type="int64" shape="3">1 6 1</constant>
  <node op="Reshape" inputs="x s" outputs="a"/>
  <node op="Transpose" inputs="a" outputs="b" perm="0 2 1 3"/>
  <node op="Reshape" inputs="b t" outputs="y"/>
  <output name="y"/>
</graph>
