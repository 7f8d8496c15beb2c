<graph name="ranged_tflite_resize">
  <!-- options: dim=W=1..9 -->
  <!-- input x [1 1 2 1]: 0 40 -->
  <!-- output blended [1 1 4 1]: 0 10 30 40 -->
  <!-- output picked [1 1 4 1]: 0 0 40 40 -->
  <!-- input x [1 1 1 1]: 7 -->
  <!-- output blended [1 1 2 1]: 7 7 -->
  <!-- after select: integer_bilinear=1 -->
  <input name="x" type="int8" shape="1 1 W 1" scale="1" zero-point="0"/>
  <constant name="factors" type="int64" shape="2">1 2</constant>
  <node op="Shape" inputs="x" outputs="own" start="1" end="3"/>
  <node op="Mul" inputs="own factors" outputs="size"/>
  <node op="tflite.Resize" inputs="x size" outputs="blended" mode="linear" half_pixel_centers="1"/>
  <node op="tflite.Resize" inputs="x size" outputs="picked"/>
  <output name="blended"/>
  <output name="picked"/>
</graph>
