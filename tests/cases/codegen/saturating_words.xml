<!-- Floats at and beyond the ends of int32, and quotients whose doubles are all but whole. -->
<!-- options: engine=cc -->
<!-- input x: 2147483520 2147483648 -2147483520 -2147483648 -2147483904 inf -inf nan -1.5 0.99 -->
<!-- output words: 2147483520 2147483647 -2147483520 -2147483648 -2147483648 2147483647 -2147483648 0 -1 0 -->
<!-- input a: 2147483646 2147483647 -2147483648 -2147483647 2147483647 -9 -->
<!-- input b: 2147483647 2147483646 2147483647 -2147483648 -1 3 -->
<!-- output quotients: 0 1 -1 0 -2147483647 -3 -->
<graph name="saturating_words" opset="21">
  <input name="x" type="float32" shape="10"/>
  <input name="a" type="int32" shape="6"/>
  <input name="b" type="int32" shape="6"/>
  <node op="Cast" inputs="x" outputs="words" to="6"/>
  <node op="Div" inputs="a b" outputs="quotients"/>
  <output name="words"/>
  <output name="quotients"/>
</graph>
