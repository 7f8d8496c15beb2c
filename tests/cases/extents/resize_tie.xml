<!-- From 14 to 2, the second position is exactly 7. A float32 scale would make it a little less. -->
<!-- options: capacity=4 -->
<!-- input x: 0 1 2 3 4 5 6 7 8 9 10 11 12 13 -->
<!-- input size: 2 -->
<!-- output total: 7 -->
<graph name="resize_tie">
  <input name="x" type="float32" shape="14"/>
  <input name="size" type="int64" shape="1"/>
  <node op="Resize" inputs="x - - size" outputs="y" coordinate_transformation_mode="asymmetric"
        nearest_mode="floor"/>
  <node op="ReduceSum" inputs="y" outputs="total"/>
  <output name="total"/>
</graph>
