<!-- fires: recognize-gelu-tanh -->
<!-- after simplify: gelu_tanh=1 tanh=0 -->
<!-- input x: -1 1 -->
<!-- output y: -0.158808 0.841192 -->
<graph>
  <input name="x" type="float32" shape="2"/>
  <constant name="three" type="float32" shape="">3</constant>
  <constant name="k" type="float32" shape="">0.044715</constant>
  <constant name="root" type="float32" shape="">0.7978846</constant>
  <constant name="one" type="float32" shape="">1</constant>
  <constant name="half" type="float32" shape="">0.5</constant>
  <node op="Pow" inputs="x three" outputs="a"/>
  <node op="Mul" inputs="a k" outputs="b"/>
  <node op="Add" inputs="x b" outputs="c"/>
  <node op="Mul" inputs="c root" outputs="d"/>
  <node op="Tanh" inputs="d" outputs="e"/>
  <node op="Add" inputs="e one" outputs="f"/>
  <node op="Mul" inputs="x half" outputs="h"/>
  <node op="Mul" inputs="h f" outputs="y"/>
  <output name="y"/>
</graph>
