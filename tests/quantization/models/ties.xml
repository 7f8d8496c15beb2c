<!-- A quarter of these products fall on ties, which floats and integers settle differently. -->
<graph name="ties">
  <input name="x" type="int8" shape="256 1"/>
  <constant name="w" type="int8" shape="1 1">3</constant>
  <constant name="tenth" type="float32" shape="">0.1</constant>
  <constant name="step" type="float32" shape="">0.04</constant>
  <constant name="zero" type="int8" shape="">0</constant>
  <node op="DequantizeLinear" inputs="x tenth" outputs="a"/>
  <node op="DequantizeLinear" inputs="w tenth" outputs="b"/>
  <node op="MatMul" inputs="a b" outputs="product"/>
  <node op="QuantizeLinear" inputs="product step zero" outputs="stored"/>
  <node op="Cast" inputs="stored" outputs="steps" to="1"/>
  <node op="Mul" inputs="steps steps" outputs="y"/>
  <output name="y"/>
</graph>
