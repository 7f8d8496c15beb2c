<!-- fires: drop-neutral-operand -->
<!-- after simplify: add=0 mul=0 neg=1 -->
<graph>
  <input name="x" type="float32" shape="3"/>
  <constant name="zero" type="float32" shape="">0</constant>
  <constant name="one" type="float32" shape="">1</constant>
  <node op="Add" inputs="zero x" outputs="a"/>
  <node op="Mul" inputs="a one" outputs="b"/>
  <node op="Neg" inputs="b" outputs="y"/>
  <output name="y"/>
</graph>
