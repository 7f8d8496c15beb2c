<!-- fires: flatten-into-weights -->
<!-- after simplify: View=0 -->
<!-- input x: 1 2 3 4 5 6  0 1 0 0 0 0 -->
<!-- output y: 642531 1000 -->
<graph>
  <input name="x" type="float32" shape="2 3 2"/>
  <constant name="w" type="float32" shape="6 1">1 10 100 1000 10000 100000</constant>
  <node op="Transpose" inputs="x" outputs="a" perm="0 2 1"/>
  <node op="Flatten" inputs="a" outputs="b"/>
  <node op="MatMul" inputs="b w" outputs="y"/>
  <output name="y"/>
</graph>
