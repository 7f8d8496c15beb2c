<!-- An empty tensor stands for an input that is left out. -->
<!-- input x: 0.5 -0.25 -2.25 1 1.75 -2.75 -->
<!-- output by_sizes [1 1 3 5]: 0.5 0.19999997 -0.25 -1.4500003 -2.25 0.75 0.75 0.75 -1.2000004 -2.5
     1 1.3 1.75 -0.9500006 -2.75 -->
<!-- output by_scales [1 1 4 4]: 0.5 0.5 -0.25 -2.25 0.5 0.5 -0.25 -2.25 1 1 1.75 -2.75 1 1 1.75
     -2.75 -->
<!-- output cubic [1 1 3 5]: 0.5 0.3125 -0.25 -1.3203125 -2.25 0.75 1.0546875 0.75 -0.875 -2.5 1
     1.796875 1.75 -0.4296875 -2.75 -->
<!-- output shifted [1 1 3 5]: 0.5 0.5 -0.25 -2.25 -2.25 1 1 1.75 -2.75 -2.75 1 1 1.75 -2.75 -2.75
     -->
<graph name="resize_empty_roi_and_scales" opset="11">
  <input name="x" type="float32" shape="1 1 2 3"/>
  <constant name="empty" type="float32" shape="0"></constant>
  <constant name="sizes" type="int64" shape="4">1 1 3 5</constant>
  <constant name="scales" type="float32" shape="4">1 1 2 1.5</constant>
  <node op="Resize" inputs="x empty empty sizes" outputs="by_sizes" mode="linear"/>
  <node op="Resize" inputs="x empty scales" outputs="by_scales" mode="nearest"/>
  <node op="Resize" inputs="x empty empty sizes" outputs="cubic" mode="cubic"
        coordinate_transformation_mode="align_corners"/>
  <node op="Resize" inputs="x empty empty sizes" outputs="shifted"
        coordinate_transformation_mode="tf_half_pixel_for_nn" nearest_mode="floor"/>
  <output name="by_sizes"/>
  <output name="by_scales"/>
  <output name="cubic"/>
  <output name="shifted"/>
</graph>
