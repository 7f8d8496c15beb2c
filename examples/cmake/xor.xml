<!-- The smallest useful network: y = relu(a + b) - 2 relu(a + b - 1), which is a xor b. -->
<graph name="xor">
  <input name="x" type="float32" shape="1 2"/>
  <constant name="hidden.weight" type="float32" shape="2 2">1 1 1 1</constant>
  <constant name="hidden.bias" type="float32" shape="2">0 -1</constant>
  <constant name="output.weight" type="float32" shape="2 1">1 -2</constant>
  <node op="Gemm" name="hidden" inputs="x hidden.weight hidden.bias" outputs="sums"/>
  <node op="Relu" inputs="sums" outputs="features"/>
  <node op="MatMul" name="output" inputs="features output.weight" outputs="y"/>
  <output name="y"/>
</graph>
