<!-- The ends of int64, as exporters write them, and slices that come out empty. -->
<!-- input x: 1 2 3 4 5 -->
<!-- output reversed [3]: 5 3 1 -->
<!-- output whole [5]: 1 2 3 4 5 -->
<!-- output single [1]: 2 -->
<!-- output joined [5]: 1 2 3 4 5 -->
<graph name="slice_extremes" opset="21">
  <input name="x" type="float32" shape="5"/>
  <constant name="most" type="int64" shape="1">9223372036854775807</constant>
  <constant name="least" type="int64" shape="1">-9223372036854775808</constant>
  <constant name="zero" type="int64" shape="1">0</constant>
  <constant name="back" type="int64" shape="1">-2</constant>
  <constant name="one" type="int64" shape="1">1</constant>
  <constant name="three" type="int64" shape="1">3</constant>
  <node op="Slice" inputs="x most least zero back" outputs="reversed"/>
  <node op="Slice" inputs="x least most" outputs="whole"/>
  <node op="Slice" inputs="x one most zero most" outputs="single"/>
  <node op="Slice" inputs="x three one" outputs="nothing"/>
  <node op="Concat" inputs="nothing x nothing" outputs="joined" axis="0"/>
  <output name="reversed"/>
  <output name="whole"/>
  <output name="single"/>
  <output name="joined"/>
</graph>
