<!-- fires: fold-scale fold-bias fuse-activation sink-through-map subtract-as-add -->
<!-- after epilogue: Conv=1 mul=0 add=0 sub=0 clamp=0 -->
<graph>
  <input name="x" type="float32" shape="1 2 4 5"/>
  <constant name="w" type="float32" shape="3 2 2 2">1 -0.5 1 -2 2 -0.5 1.5 1.5 2 -0.5 0.5 -0.5 -0.5 1.5 0.25 -2 1 2 -1.5 -1 0.25 -1.5 0.5 2</constant>
  <constant name="scale" type="float32" shape="3">1 2 -0.5</constant>
  <constant name="shift" type="float32" shape="3">0.25 0.25 3</constant>
  <constant name="mean" type="float32" shape="3">1.5 2 1</constant>
  <constant name="variance" type="float32" shape="3">1 2 3</constant>
  <constant name="offset" type="float32" shape="3 1 1">3 -2 1.5</constant>
  <node op="Conv" inputs="x w" outputs="a"/>
  <node op="BatchNormalization" inputs="a scale shift mean variance" outputs="b"/>
  <node op="Sub" inputs="b offset" outputs="c"/>
  <node op="Relu" inputs="c" outputs="y"/>
  <output name="y"/>
</graph>
