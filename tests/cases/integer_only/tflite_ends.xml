<graph name="ends">
  <!-- TFLite's float ends go too. -->
  <!-- options: integer-only -->
  <!-- input x: -3 7 -->
  <!-- output y: -3 7 -->
  <input name="x" type="float32" shape="2"/>
  <node op="tflite.QuantizeLinear" inputs="x" outputs="stored">
    <result name="stored" type="int8" scale="0.5" zero-point="1"/>
  </node>
  <node op="tflite.DequantizeLinear" inputs="stored" outputs="y"/>
  <output name="y"/>
</graph>
