<!-- fires: decide-where -->
<!-- after simplify: where=0 -->
<!-- input a: 1 -->
<!-- output y: 1 1 -->
<graph>
  <input name="a" type="float32" shape="1"/>
  <input name="b" type="float32" shape="2"/>
  <constant name="c" type="bool" shape="2">1 1</constant>
  <node op="Where" inputs="c a b" outputs="y"/>
  <output name="y"/>
</graph>
