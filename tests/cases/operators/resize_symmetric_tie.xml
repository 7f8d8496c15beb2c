<!-- Two places are whole numbers but for rounding, which must go as in ONNX Runtime. -->
<!-- input x: 10 20 30 -->
<!-- output y [4]: 10 10 20 30 -->
<graph name="resize_symmetric_tie" opset="19">
  <input name="x" type="float32" shape="3"/>
  <constant name="scales" type="float32" shape="1">1.5</constant>
  <node op="Resize" inputs="x - scales" outputs="y" nearest_mode="floor"
        coordinate_transformation_mode="half_pixel_symmetric"/>
  <output name="y"/>
</graph>
