<!-- error: 7: "h" [1 2] must have the shape [1 1] -->
<graph>
  <input name="x" type="float32" shape="1 1"/>
  <input name="h" type="float32" shape="1 2"/>
  <constant name="w" type="float32" shape="1 1">1</constant>
  <constant name="r" type="float32" shape="1 1">1</constant>
  <node op="RNNCell" inputs="x w - h r" outputs="y"/>
  <output name="y"/>
</graph>
