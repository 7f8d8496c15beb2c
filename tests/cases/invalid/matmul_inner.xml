<!-- error: "a" [2 3] has 3 columns, but "b" [4 5] has 4 rows -->
<graph name="matmul_inner" opset="21">
  <input name="a" type="float32" shape="2 3"/>
  <input name="b" type="float32" shape="4 5"/>
  <node op="MatMul" inputs="a b" outputs="y"/>
  <output name="y"/>
</graph>
