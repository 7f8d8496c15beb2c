<!-- Sizes at which a position is a tie, and a float32 scale would miss it. The values are from
     arithmetic in fractions. -->
<!-- output half_pixel_floor: 0 2 3 5 7 8 -->
<!-- output half_pixel_ceil: 0 1 2 3 4 5 5 6 7 8 9 10 10 -->
<!-- output half_pixel_prefer_floor: 0 1 1 2 3 4 4 5 6 6 7 8 9 9 10 11 12 12 13 -->
<!-- output half_pixel_prefer_ceil: 1 5 8 11 15 18 -->
<!-- output asymmetric_floor: 0 7 -->
<!-- output asymmetric_ceil: 0 1 2 3 4 5 6 6 7 8 9 10 11 11 12 13 14 15 16 17 17 18 19 20 21 21 -->
<!-- output asymmetric_prefer_floor: 0 0 1 1 2 2 3 3 3 4 4 5 5 5 6 6 7 7 8 8 8 9 9 10 10 10 -->
<!-- output asymmetric_prefer_ceil: 0 4 -->
<!-- input x7: 0 1 2 3 4 5 6 -->
<!-- input x10: 0 1 2 3 4 5 6 7 8 9 -->
<!-- input x11: 0 1 2 3 4 5 6 7 8 9 10 -->
<!-- input x14: 0 1 2 3 4 5 6 7 8 9 10 11 12 13 -->
<!-- input x20: 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 -->
<!-- input x22: 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 -->
<graph name="resize_ties">
  <input name="x7" type="float32" shape="7"/>
  <input name="x10" type="float32" shape="10"/>
  <input name="x11" type="float32" shape="11"/>
  <input name="x14" type="float32" shape="14"/>
  <input name="x20" type="float32" shape="20"/>
  <input name="x22" type="float32" shape="22"/>
  <constant name="size1" type="int64" shape="1">6</constant>
  <node op="Resize" inputs="x10 - - size1" outputs="half_pixel_floor"
        coordinate_transformation_mode="half_pixel" nearest_mode="floor"/>
  <constant name="size2" type="int64" shape="1">13</constant>
  <node op="Resize" inputs="x11 - - size2" outputs="half_pixel_ceil"
        coordinate_transformation_mode="half_pixel" nearest_mode="ceil"/>
  <constant name="size3" type="int64" shape="1">19</constant>
  <node op="Resize" inputs="x14 - - size3" outputs="half_pixel_prefer_floor"
        coordinate_transformation_mode="half_pixel" nearest_mode="round_prefer_floor"/>
  <constant name="size4" type="int64" shape="1">6</constant>
  <node op="Resize" inputs="x20 - - size4" outputs="half_pixel_prefer_ceil"
        coordinate_transformation_mode="half_pixel" nearest_mode="round_prefer_ceil"/>
  <constant name="size5" type="int64" shape="1">2</constant>
  <node op="Resize" inputs="x14 - - size5" outputs="asymmetric_floor"
        coordinate_transformation_mode="asymmetric" nearest_mode="floor"/>
  <constant name="size6" type="int64" shape="1">26</constant>
  <node op="Resize" inputs="x22 - - size6" outputs="asymmetric_ceil"
        coordinate_transformation_mode="asymmetric" nearest_mode="ceil"/>
  <constant name="size7" type="int64" shape="1">26</constant>
  <node op="Resize" inputs="x11 - - size7" outputs="asymmetric_prefer_floor"
        coordinate_transformation_mode="asymmetric" nearest_mode="round_prefer_floor"/>
  <constant name="size8" type="int64" shape="1">2</constant>
  <node op="Resize" inputs="x7 - - size8" outputs="asymmetric_prefer_ceil"
        coordinate_transformation_mode="asymmetric" nearest_mode="round_prefer_ceil"/>
  <output name="half_pixel_floor"/>
  <output name="half_pixel_ceil"/>
  <output name="half_pixel_prefer_floor"/>
  <output name="half_pixel_prefer_ceil"/>
  <output name="asymmetric_floor"/>
  <output name="asymmetric_ceil"/>
  <output name="asymmetric_prefer_floor"/>
  <output name="asymmetric_prefer_ceil"/>
</graph>
