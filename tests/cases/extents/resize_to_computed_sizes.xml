<!-- options: capacity=6 -->
<!-- input x: 1 2 4 8 16 32 -->
<!-- input wanted: 3 4 -->
<!-- output nearest [1 1 3 4]: 1 2 2 4 1 2 2 4 8 16 16 32 -->
<!-- output linear [1 1 3 4]: 1 1.625 2.75 4 4.5 7.3125 12.375 18 8 13 22 32 -->
<!-- output corners [1 1 3 4]: 1 1.6666667 2.6666667 4 4.5 7.5 12 18 8 13.333334 21.333334 32 -->
<!-- output cubic [1 1 3 4]: 0.36419874 0.55712247 1.1106051 1.6257708 4.177002 6.3896484 12.737549
     18.645996 7.989808 12.22218 24.364504 35.666233 -->
<graph name="resize_to_computed_sizes">
  <input name="x" type="float32" shape="1 1 2 3"/>
  <input name="wanted" type="float32" shape="2"/>
  <constant name="leading" type="int64" shape="2">1 1</constant>
  <node op="Cast" inputs="wanted" outputs="sides" to="7"/>
  <node op="Concat" inputs="leading sides" outputs="sizes" axis="0"/>
  <node op="Resize" inputs="x - - sizes" outputs="nearest"/>
  <node op="Resize" inputs="x - - sizes" outputs="linear" mode="linear"/>
  <node op="Resize" inputs="x - - sizes" outputs="corners" mode="linear"
        coordinate_transformation_mode="align_corners"/>
  <node op="Resize" inputs="x - - sizes" outputs="cubic" mode="cubic"
        coordinate_transformation_mode="pytorch_half_pixel"/>
  <output name="nearest"/>
  <output name="linear"/>
  <output name="corners"/>
  <output name="cubic"/>
</graph>
