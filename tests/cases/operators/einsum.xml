<!-- Diagonals, implicit outputs, broadcasting and three operands. -->
<!-- input a: -1.25 1.5 -1.25 3 -3 1.75 -->
<!-- input b: 2.75 -2.75 0.75 2.25 2.25 -1.75 0.75 -1 2 -->
<!-- input c: 1 -2 0.5 -->
<!-- input d: 0.25 -2.5 -0.75 1.5 0.5 -1.5 -2.75 -0.5 -0.75 2.5 0 1 -->
<!-- output trace []: 7 -->
<!-- output implicit [3 2]: -1 2.8125 8.0625 -16.75 -6.0625 11 -->
<!-- output chain [2 2]: -12.625 23.59375 38.28125 -80.9375 -->
<!-- output batched [2 2]: 2 -6.25 -1.25 -5 -->
<!-- output outer [3 2]: -2.75 4.8125 -2.25 3.9375 -2 3.5 -->
<graph name="einsum" opset="21">
  <input name="a" type="float32" shape="2 3"/>
  <input name="b" type="float32" shape="3 3"/>
  <input name="c" type="float32" shape="1 3"/>
  <input name="d" type="float32" shape="2 3 2"/>
  <node op="Einsum" inputs="b" outputs="trace" equation="ii"/>
  <node op="Einsum" inputs="a b" outputs="implicit" equation="zj,ja"/>
  <node op="Einsum" inputs="a b d" outputs="chain" equation="ij,jk,lkm->mi"/>
  <node op="Einsum" inputs="c d" outputs="batched" equation="...j,...jk->...k"/>
  <node op="Einsum" inputs="a b" outputs="outer" equation="ij,kk->ki"/>
  <output name="trace"/>
  <output name="implicit"/>
  <output name="chain"/>
  <output name="batched"/>
  <output name="outer"/>
</graph>
