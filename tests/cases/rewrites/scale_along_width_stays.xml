<!-- after epilogue: mul=1 -->
<graph>
  <input name="x" type="float32" shape="1 3 3 3"/>
  <constant name="w" type="float32" shape="3 3 1 1">-0.5 1 1 -1 0.5 2 0.5 -1.5 1.5</constant>
  <constant name="scale" type="float32" shape="3">1 2 3</constant>
  <node op="Conv" inputs="x w" outputs="a"/>
  <node op="Mul" inputs="a scale" outputs="y"/>
  <output name="y"/>
</graph>
