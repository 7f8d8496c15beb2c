<!-- fires: fuse-residual -->
<!-- after epilogue: Conv=2 add=0 clamp=0 View=2 -->
<graph>
  <input name="x" type="float32" shape="1 2 3 4"/>
  <constant name="w" type="float32" shape="2 2 1 1">2 -1.5 -1 2</constant>
  <node op="Conv" inputs="x w" outputs="a"/>
  <node op="Relu" inputs="a" outputs="b"/>
  <node op="Conv" inputs="b w" outputs="c"/>
  <node op="Add" inputs="x c" outputs="d"/>
  <node op="Relu" inputs="d" outputs="y"/>
  <output name="y"/>
</graph>
