<!-- fires: recognize-gelu -->
<!-- after simplify: gelu=1 erf=0 -->
<!-- input x: -1 1 -->
<!-- output y: -0.1586553 0.8413447 -->
<graph>
  <input name="x" type="float32" shape="2"/>
  <constant name="root" type="float32" shape="">1.4142135</constant>
  <constant name="one" type="float32" shape="">1</constant>
  <constant name="half" type="float32" shape="">0.5</constant>
  <node op="Div" inputs="x root" outputs="a"/>
  <node op="Erf" inputs="a" outputs="b"/>
  <node op="Add" inputs="b one" outputs="c"/>
  <node op="Mul" inputs="x c" outputs="d"/>
  <node op="Mul" inputs="d half" outputs="y"/>
  <output name="y"/>
</graph>
