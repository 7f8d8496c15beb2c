<!-- The sums are 0.5, -3 and 8. -->
<!-- input x: 1 2 -->
<!-- input h: 1 -1 0.5 -->
<!-- output y: 0.4621172 -0.9950548 0.9999998 -->
<!-- output next: 0.4621172 -0.9950548 0.9999998 -->
<graph>
  <input name="x" type="float32" shape="1 2"/>
  <input name="h" type="float32" shape="1 3"/>
  <constant name="w" type="float32" shape="3 2">1 0 -2 -1 2 3</constant>
  <constant name="b" type="float32" shape="3">0.5 0 1</constant>
  <constant name="r" type="float32" shape="3 3">0 1 0 1 1 2 1 2 0</constant>
  <node op="RNNCell" inputs="x w b h r" outputs="y next" activation="tanh"/>
  <output name="y"/>
  <output name="next"/>
</graph>
