<!-- fires: view-of-one-part -->
<!-- input a: 1 2 -->
<!-- input b: 3 4 5 6 -->
<!-- output y: 4 3 6 5 -->
<!-- output z: 1 3 2 5 -->
<graph>
  <input name="a" type="float32" shape="2 1"/>
  <input name="b" type="float32" shape="2 2"/>
  <constant name="zero" type="int64" shape="1">0</constant>
  <constant name="one" type="int64" shape="1">1</constant>
  <constant name="two" type="int64" shape="1">2</constant>
  <constant name="back" type="int64" shape="1">-1</constant>
  <node op="Concat" inputs="a b" outputs="c" axis="1"/>
  <node op="Slice" inputs="c two zero one back" outputs="y"/>
  <node op="Slice" inputs="c zero two one" outputs="z"/>
  <output name="y"/>
  <output name="z"/>
</graph>
