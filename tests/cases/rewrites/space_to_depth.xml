<!-- fires: concat-as-view -->
<!-- after simplify: Concat=1 -->
<!-- input x: 0 1 2 3 4 5 6 7 -->
<!-- output even: 0 2 4 6 1 3 5 7 -->
<!-- output uneven: 0 1 1 2 4 5 -->
<graph opset="9">
  <input name="x" type="float32" shape="8"/>
  <constant name="i" type="int64" shape="2">0 2</constant>
  <constant name="j" type="int64" shape="2">4 6</constant>
  <constant name="k" type="int64" shape="2">1 3</constant>
  <constant name="l" type="int64" shape="2">5 7</constant>
  <node op="Gather" inputs="x i" outputs="a"/>
  <node op="Gather" inputs="x j" outputs="b"/>
  <node op="Gather" inputs="x k" outputs="c"/>
  <node op="Gather" inputs="x l" outputs="d"/>
  <node op="Concat" inputs="a b c d" outputs="even" axis="0"/>
  <node op="Slice" inputs="x" outputs="e" starts="0" ends="2"/>
  <node op="Slice" inputs="x" outputs="f" starts="1" ends="3"/>
  <node op="Slice" inputs="x" outputs="g" starts="4" ends="6"/>
  <node op="Concat" inputs="e f g" outputs="uneven" axis="0"/>
  <output name="even"/>
  <output name="uneven"/>
</graph>
