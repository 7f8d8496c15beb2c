<!-- after simplify: mul=2 -->
<!-- input x: 1 -->
<!-- output y: 5 -->
<graph>
  <input name="x" type="float32" shape="1"/>
  <constant name="two" type="float32" shape="">2</constant>
  <constant name="three" type="float32" shape="">3</constant>
  <node op="Mul" inputs="x two" outputs="a"/>
  <node op="Mul" inputs="x three" outputs="b"/>
  <node op="Add" inputs="a b" outputs="y"/>
  <output name="y"/>
</graph>
