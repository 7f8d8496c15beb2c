<!-- AVX2 adds the products of inputs 0, 1, 4 and 5 in 16 bits where the weights allow it. Weights
     that total 128 do; those that total 129, of either sign and whatever else they meet, do not. -->
<!-- output snug: 32640 -->
<!-- output over: 32895 -->
<!-- output under: -32895 -->
<!-- output mixed: 16575 -->
<!-- input x: 255 255 0 0 255 255 0 0 -->
<graph name="short_sums">
  <input name="x" type="uint8" shape="1 8"/>
  <constant name="pads" type="int64" shape="4">0 0 0 56</constant>
  <constant name="rows" type="int64" shape="4">0 0 56 0</constant>
  <constant name="a" type="int8" shape="8 1">32 32 9 9 32 32 9 9</constant>
  <constant name="b" type="int8" shape="8 1">32 32 9 9 32 33 9 9</constant>
  <constant name="c" type="int8" shape="8 1">-33 -32 9 9 -32 -32 9 9</constant>
  <constant name="d" type="int8" shape="8 1">64 65 9 9 -32 -32 9 9</constant>
  <node op="Pad" inputs="x pads" outputs="long"/>
  <node op="Pad" inputs="a rows" outputs="long_a"/>
  <node op="Pad" inputs="b rows" outputs="long_b"/>
  <node op="Pad" inputs="c rows" outputs="long_c"/>
  <node op="Pad" inputs="d rows" outputs="long_d"/>
  <node op="MatMulInteger" inputs="long long_a" outputs="snug"/>
  <node op="MatMulInteger" inputs="long long_b" outputs="over"/>
  <node op="MatMulInteger" inputs="long long_c" outputs="under"/>
  <node op="MatMulInteger" inputs="long long_d" outputs="mixed"/>
  <output name="snug"/>
  <output name="over"/>
  <output name="under"/>
  <output name="mixed"/>
</graph>
