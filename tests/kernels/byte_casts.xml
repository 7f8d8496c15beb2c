<graph name="byte_casts">
  <!-- The gains reach fractions of both signs, both bounds, infinities and NaN. -->
  <input name="x" type="float32" shape="9 16"/>
  <constant name="gains" type="float32" shape="16">
    0 0.5 1 -3 20 100 128 -200 256 1000 3e9 -1e30 3e38 inf -inf nan
  </constant>
  <node op="Mul" inputs="x gains" outputs="scaled"/>
  <node op="ingot.Map" inputs="scaled" outputs="signed" operation="cast" type="int8"/>
  <node op="ingot.Map" inputs="scaled" outputs="unsigned" operation="cast" type="uint8"/>
  <output name="signed"/>
  <output name="unsigned"/>
</graph>
