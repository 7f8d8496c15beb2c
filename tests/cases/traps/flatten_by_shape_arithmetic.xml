<!-- Shapes that the graph computes from other shapes. -->
<!-- input x: -2 -0.25 -0.75 -0.75 -2.5 -1 3 -1.75 -3 -3 2.25 -2.25 -->
<!-- output flat [2 6]: -2 -0.25 -0.75 -0.75 -2.5 -1 3 -1.75 -3 -3 2.25 -2.25 -->
<!-- output front [2 2 1]: -2 -0.75 3 -3 -->
<!-- output rows [2 6]: -2 -0.25 -0.75 -0.75 -2.5 -1 3 -1.75 -3 -3 2.25 -2.25 -->
<graph name="flatten_by_shape_arithmetic" opset="17">
  <input name="x" type="float32" shape="2 2 3"/>
  <constant name="zero" type="int64" shape="">0</constant>
  <constant name="first" type="int64" shape="1">0</constant>
  <constant name="last" type="int64" shape="1">-1</constant>
  <constant name="two" type="int64" shape="1">2</constant>
  <constant name="keep" type="int64" shape="2">0 -1</constant>
  <node op="Shape" inputs="x" outputs="sizes"/>
  <node op="Gather" inputs="sizes zero" outputs="batch"/>
  <node op="Unsqueeze" inputs="batch first" outputs="leading"/>
  <node op="Concat" inputs="leading last" outputs="target" axis="0"/>
  <node op="Reshape" inputs="x target" outputs="flat"/>
  <node op="Shape" inputs="x" outputs="width" start="-1"/>
  <node op="Div" inputs="width two" outputs="half"/>
  <node op="Slice" inputs="x first half last" outputs="front"/>
  <node op="Reshape" inputs="x keep" outputs="rows"/>
  <output name="flat"/>
  <output name="front"/>
  <output name="rows"/>
</graph>
