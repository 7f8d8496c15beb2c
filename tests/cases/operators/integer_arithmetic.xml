<!-- Signs in division, and integers where floats are usual. -->
<!-- input a: -7 7 -8 9 -->
<!-- input b: 2 -2 -3 4 -->
<!-- input half: 0.5 -->
<!-- output quotient [2 2]: -3 -3 2 2 -->
<!-- output modulus [2 2]: 1 -1 -2 1 -->
<!-- output remainder [2 2]: -1 1 -2 1 -->
<!-- output product [2 2]: -35 42 -43 52 -->
<!-- output root [2 2]: 2 2 2 3 -->
<!-- output mean []: 0 -->
<!-- output norm [1 1]: 15 -->
<!-- output rectified [2 2]: 0 7 0 9 -->
<graph name="integer_arithmetic" opset="21">
  <input name="a" type="int32" shape="2 2"/>
  <input name="b" type="int32" shape="2 2"/>
  <input name="half" type="float32" shape=""/>
  <node op="Div" inputs="a b" outputs="quotient"/>
  <node op="Mod" inputs="a b" outputs="modulus"/>
  <node op="Mod" inputs="a b" outputs="remainder" fmod="1"/>
  <node op="MatMul" inputs="a b" outputs="product"/>
  <node op="Abs" inputs="a" outputs="size"/>
  <node op="Pow" inputs="size half" outputs="root"/>
  <node op="ReduceMean" inputs="a" outputs="mean" keepdims="0"/>
  <node op="ReduceL2" inputs="a" outputs="norm"/>
  <node op="Relu" inputs="a" outputs="rectified"/>
  <output name="quotient"/>
  <output name="modulus"/>
  <output name="remainder"/>
  <output name="product"/>
  <output name="root"/>
  <output name="mean"/>
  <output name="norm"/>
  <output name="rectified"/>
</graph>
