<graph name="hints">
  <!-- error: shape 'text ids=1x128' -->
  <!-- error: dim 'text length=1..128' [unknown-dimension] -->
  <!-- error: dim batch=1..8 [unknown-dimension] -->
  <!-- error: h=2x1x8 -->
  <input name="text%20ids" type="float32" shape="1 text%20length"/>
  <input name="h" type="float32" shape="2 batch 8"/>
  <node op="Relu" inputs="text%20ids" outputs="y"/>
  <output name="y"/>
</graph>
