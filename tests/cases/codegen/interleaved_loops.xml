<graph name="interleaved_loops">
  <!-- input x: 1 2 3 -->
  <!-- output y: 1 2.75 2.5 3.5 4.25 3 -->
  <!-- output last: 4.25 2.75 -->
  <!-- output again: 4.25 6.375 7.4375 -->
  <!-- after settle: Loop=3 -->
  <!-- after interleave: Loop=2 -->
  <input name="x" type="float32" shape="3 1 1"/>
  <constant name="w" type="float32" shape="2 1 1">1 1</constant>
  <constant name="r" type="float32" shape="2 1 1">0.5 0.5</constant>
  <node op="RNN" inputs="x w r" outputs="y last" hidden_size="1" direction="bidirectional"
        activations="Relu Relu"/>

  <constant name="three" type="int64" shape="3">3 1 1</constant>
  <constant name="one" type="float32" shape="1 1 1">1</constant>
  <constant name="half" type="float32" shape="1 1 1">0.5</constant>
  <node op="ReduceMax" inputs="y" outputs="top" keepdims="0"/>
  <node op="Expand" inputs="top three" outputs="tops"/>
  <node op="RNN" inputs="tops one half" outputs="again" hidden_size="1" activations="Relu"/>
  <output name="y"/>
  <output name="last"/>
  <output name="again"/>
</graph>
