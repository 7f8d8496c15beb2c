<!-- after epilogue: add=1 -->
<graph>
  <input name="x" type="float32" shape="2 3"/>
  <constant name="w" type="float32" shape="3 2">-0.5 2 2 -0.5 1 2</constant>
  <constant name="b" type="float32" shape="2 1">1 2</constant>
  <constant name="s" type="int64" shape="3">1 2 2</constant>
  <node op="MatMul" inputs="x w" outputs="a"/>
  <node op="Reshape" inputs="a s" outputs="c"/>
  <node op="Add" inputs="c b" outputs="y"/>
  <output name="y"/>
</graph>
