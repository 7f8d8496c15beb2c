<!-- fires: recognize-layer-norm fold-into-layer-norm -->
<!-- after simplify: layer_norm=1 mul=0 add=0 -->
<!-- input x: 1 3 -->
<!-- output y: -1 5 -->
<graph>
  <input name="x" type="float32" shape="1 2"/>
  <constant name="scale" type="float32" shape="2">2 3</constant>
  <constant name="shift" type="float32" shape="2">1 2</constant>
  <constant name="axes" type="int64" shape="1">-1</constant>
  <constant name="two" type="float32" shape="">2</constant>
  <constant name="epsilon" type="float32" shape="">1e-5</constant>
  <node op="ReduceMean" inputs="x axes" outputs="mean"/>
  <node op="Sub" inputs="x mean" outputs="a"/>
  <node op="Pow" inputs="a two" outputs="b"/>
  <node op="ReduceMean" inputs="b axes" outputs="variance"/>
  <node op="Add" inputs="variance epsilon" outputs="c"/>
  <node op="Sqrt" inputs="c" outputs="d"/>
  <node op="Div" inputs="a d" outputs="e"/>
  <node op="Mul" inputs="e scale" outputs="f"/>
  <node op="Add" inputs="f shift" outputs="y"/>
  <output name="y"/>
</graph>
