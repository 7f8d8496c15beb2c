<!-- An opset from before QuantizeLinear, and the magnitudes of a spectrum. -->
<graph name="old" opset="9">
  <input name="x" type="float32" shape="1 16"/>
  <parameter name="real.w" type="float32" shape="16 8"/>
  <parameter name="imaginary.w" type="float32" shape="16 8"/>
  <node op="MatMul" inputs="x real.w" outputs="a"/>
  <node op="MatMul" inputs="x imaginary.w" outputs="b"/>
  <node op="Mul" inputs="a a" outputs="c"/>
  <node op="Mul" inputs="b b" outputs="d"/>
  <node op="Add" inputs="c d" outputs="power"/>
  <node op="Sqrt" inputs="power" outputs="y"/>
  <output name="y"/>
</graph>
