<!-- A result of one element once sent the Add back and forth across the Reshape. -->
<!-- input x: 1 2 -->
<!-- output y: 11.5 -->
<graph>
  <input name="x" type="float32" shape="2"/>
  <constant name="w" type="float32" shape="2 1">3 4</constant>
  <constant name="high" type="float32" shape="">100</constant>
  <constant name="half" type="float32" shape="1">0.5</constant>
  <node op="MatMul" inputs="x w" outputs="a"/>
  <node op="Clip" inputs="a - high" outputs="b"/>
  <node op="Add" inputs="b half" outputs="y"/>
  <output name="y"/>
</graph>
