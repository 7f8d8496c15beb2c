<graph name="gelu_with_rounded_constants">
  <!-- input x: -1 0.5 2 -->
  <!-- output y: -0.1587 0.3457 1.954 -->
  <!-- after simplify: gelu=1 erf=0 -->
  <input name="x" type="float16" shape="3"/>
  <constant name="root" type="float16" shape="">1.41421356</constant>
  <constant name="one" type="float16" shape="">1</constant>
  <constant name="half" type="float16" shape="">0.5</constant>
  <node op="Div" inputs="x root" outputs="scaled"/>
  <node op="Erf" inputs="scaled" outputs="curve"/>
  <node op="Add" inputs="curve one" outputs="raised"/>
  <node op="Mul" inputs="x raised" outputs="twice"/>
  <node op="Mul" inputs="twice half" outputs="y"/>
  <output name="y"/>
</graph>
