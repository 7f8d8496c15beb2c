<!-- On long axes, float32 would round a position just short of a pixel up to it.
     9004 * 6000 / 18002 is 3000.99989. -->
<!-- options: capacity=18003 -->
<!-- input size: 18003 -->
<!-- output by_scale: 3000 -->
<!-- output by_late_size: 3000 -->
<graph name="long_resize_ties">
  <input name="size" type="int64" shape="1"/>
  <constant name="start" type="float32" shape="">0</constant>
  <constant name="limit" type="float32" shape="">6001</constant>
  <constant name="step" type="float32" shape="">1</constant>
  <constant name="scale" type="float32" shape="1">3</constant>
  <constant name="place" type="int64" shape="1">9004</constant>
  <node op="Range" inputs="start limit step" outputs="x"/>
  <node op="Resize" inputs="x - scale" outputs="scaled"
        coordinate_transformation_mode="align_corners" nearest_mode="floor"/>
  <node op="Gather" inputs="scaled place" outputs="by_scale"/>
  <node op="Resize" inputs="x - - size" outputs="sized"
        coordinate_transformation_mode="align_corners" nearest_mode="floor"/>
  <node op="Gather" inputs="sized place" outputs="by_late_size"/>
  <output name="by_scale"/>
  <output name="by_late_size"/>
</graph>
