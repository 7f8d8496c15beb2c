<graph name="mediapipe">
  <!-- input x: 1 7 2 0  3 4 -1 5 -->
  <!-- output pooled [1 1 2 1]: 7 5 -->
  <!-- output places [1 1 2 1]: 1.1 3.1 -->
  <!-- output unpooled [1 2 4 1]: 0 7 0 0  0 0 0 5 -->
  <!-- output spread [1 2 4 1]: 7.5 14.5 5.5 10.5  21.5 28.5 15.5 20.5 -->
  <input name="x" type="float32" shape="1 2 4 1"/>
  <constant name="w" type="float32" shape="1 2 2 1">1 2 3 4</constant>
  <constant name="b" type="float32" shape="1">0.5</constant>
  <node op="tflite.MaxPoolingWithArgmax2D" inputs="x" outputs="pooled places"
        options="1 0 0 0  2 0 0 0  2 0 0 0  2 0 0 0  2 0 0 0"/>
  <node op="tflite.MaxUnpooling2D" inputs="pooled places" outputs="unpooled"
        options="1 0 0 0  2 0 0 0  2 0 0 0  2 0 0 0  2 0 0 0"/>
  <node op="tflite.Convolution2DTransposeBias" inputs="pooled w b" outputs="spread"
        options="2 0 0 0  2 0 0 0  2 0 0 0"/>
  <output name="pooled"/>
  <output name="places"/>
  <output name="unpooled"/>
  <output name="spread"/>
</graph>
