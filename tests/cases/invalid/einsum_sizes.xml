<!-- error: axis 0 of "b" [4 5] has size 4, but its subscript has 3 -->
<graph name="einsum_sizes" opset="21">
  <input name="a" type="float32" shape="2 3"/>
  <input name="b" type="float32" shape="4 5"/>
  <node op="Einsum" inputs="a b" outputs="y" equation="ij,jk"/>
  <output name="y"/>
</graph>
