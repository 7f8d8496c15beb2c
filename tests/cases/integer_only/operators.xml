<graph name="operators">
  <!-- ONNX Runtime's QLinear operators, on the reals a = 1 2 3 6 and b = 0.25 0.5 -1 2. -->
  <!-- options: integer-only -->
  <!-- input a: 12 14 16 22 -->
  <!-- input b: 101 102 96 108 -->
  <!-- output sum: 14 18 17 37 -->
  <!-- output product: 11 13 0 50 -->
  <!-- output means: 15 18 25 -->
  <!-- output dense: 14 -->
  <!-- output greatest: 3 -->
  <!-- fires: round-product-in-fixed-point round-sum-in-fixed-point cast-in-fixed-point -->
  <!-- fires: compare-in-fixed-point -->
  <input name="a" type="uint8" shape="1 1 4"/>
  <input name="b" type="uint8" shape="1 1 4"/>
  <constant name="half" type="float32" shape="">0.5</constant>
  <constant name="quarter" type="float32" shape="">0.25</constant>
  <constant name="step" type="float32" shape="">0.3</constant>
  <constant name="ten" type="uint8" shape="">10</constant>
  <constant name="hundred" type="uint8" shape="">100</constant>
  <constant name="w" type="uint8" shape="4 1">101 102 103 98</constant>
  <constant name="tiny" type="float32" shape="">0.125</constant>
  <node op="com.microsoft.QLinearAdd" inputs="a half ten b quarter hundred step ten" outputs="sum"/>
  <node op="com.microsoft.QLinearMul" inputs="a half ten b quarter hundred step ten" outputs="product"/>
  <node op="com.microsoft.QLinearAveragePool" inputs="a half ten step ten" outputs="means"
        kernel_shape="2"/>
  <node op="QLinearMatMul" inputs="a half ten w quarter hundred tiny ten" outputs="dense"/>
  <node op="DequantizeLinear" inputs="b quarter hundred" outputs="reals"/>
  <node op="ArgMax" inputs="reals" outputs="greatest" axis="2"/>
  <output name="sum"/>
  <output name="product"/>
  <output name="means"/>
  <output name="dense"/>
  <output name="greatest"/>
</graph>
