<!-- Truncation must not darken a flat area, where the weights sum to just below 1. -->
<!-- input x: 255 255 255 255 255 255 -->
<!-- output y: 255 255 255 255 255 255 255 255 255 255 255 255 255 255 255 255 255 255 255 255 255
     255 255 255 255 255 255 255 255 255 255 255 255 255 255 255 255 255 255 255 255 255
     255 255 255 255 255 255 255 255 255 255 255 255 255 255 255 255 255 255 255 255 255 -->
<graph name="resize_flat_bytes" opset="19">
  <input name="x" type="uint8" shape="1 1 2 3"/>
  <constant name="sizes" type="int64" shape="4">1 1 9 7</constant>
  <node op="Resize" inputs="x - - sizes" outputs="y" mode="linear"/>
  <output name="y"/>
</graph>
