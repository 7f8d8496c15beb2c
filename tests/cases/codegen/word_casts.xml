<!-- A cast that is stored at once is only bounded, since the store truncates. -->
<graph name="word_casts">
  <!-- input x: 1.9 -1.9 0.5 32767.9 32768 -32769 65536 inf -inf nan -->
  <!-- output signed: 1 -1 0 32767 32767 -32768 32767 32767 -32768 0 -->
  <!-- output unsigned: 1 0 0 32767 32768 0 65535 65535 0 0 -->
  <input name="x" type="float32" shape="10"/>
  <node op="ingot.Map" inputs="x" outputs="signed" operation="cast" type="int16"/>
  <node op="ingot.Map" inputs="x" outputs="unsigned" operation="cast" type="uint16"/>
  <output name="signed"/>
  <output name="unsigned"/>
</graph>
