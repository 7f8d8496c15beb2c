<!-- input x: 0 1 2 3 4 5 -->
<!-- output y: 3 1 4 -->
<graph>
  <input name="x" type="float32" shape="2 3"/>
  <constant name="s" type="int64" shape="1">6</constant>
  <constant name="from" type="int64" shape="1">1</constant>
  <constant name="to" type="int64" shape="1">4</constant>
  <node op="Transpose" inputs="x" outputs="a"/>
  <node op="Reshape" inputs="a s" outputs="b"/>
  <node op="Slice" inputs="b from to" outputs="y"/>
  <output name="y"/>
</graph>
