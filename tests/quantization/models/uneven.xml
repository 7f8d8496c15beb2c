<!-- Channels whose sizes are 30 times apart, through a Relu and through a function that needs tables.
     With one scale for all, the small ones would be left with a few steps. -->
<graph name="uneven">
  <input name="x" type="float32" shape="1 4 16 16"/>
  <parameter name="first.w" type="float32" shape="4 4 1 1"/>
  <parameter name="second.w" type="float32" shape="4 1 3 3"/>
  <parameter name="again.w" type="float32" shape="4 4 1 1"/>
  <parameter name="third.w" type="float32" shape="4 1 3 3"/>
  <constant name="sizes" type="float32" shape="4 1 1 1">30 1 1 1</constant>
  <node op="Mul" inputs="first.w sizes" outputs="widening"/>
  <node op="Mul" inputs="again.w sizes" outputs="again"/>
  <node op="Div" inputs="second.w sizes" outputs="second"/>
  <node op="Div" inputs="third.w sizes" outputs="third"/>
  <node op="Conv" inputs="x widening" outputs="a"/>
  <node op="HardSwish" inputs="a" outputs="b"/>
  <node op="Conv" inputs="b second" outputs="c" group="4" pads="1 1 1 1"/>
  <node op="Conv" inputs="c again" outputs="d"/>
  <node op="Relu" inputs="d" outputs="e"/>
  <node op="Conv" inputs="e third" outputs="y" group="4"/>
  <output name="y"/>
</graph>
