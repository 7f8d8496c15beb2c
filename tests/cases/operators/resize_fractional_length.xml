<!-- A scale that does not give a whole length: the corners still align. -->
<!-- input x: 1 2 3 4 5 6 7 8 -->
<!-- output corners [1 1 1 2]: 1 4 -->
<!-- output halves [1 1 1 2]: 2.6666665 4.333333 -->
<!-- output doubled [1 1 4 8]: 1 1.25 1.75 2.25 2.75 3.25 3.75 4 2 2.25 2.75 3.25 3.75 4.25 4.75 5 4
     4.25 4.75 5.25 5.75 6.25 6.75 7 5 5.25 5.75 6.25 6.75 7.25 7.75 8 -->
<!-- output repeated [1 1 4 8]: 1 1 2 2 3 3 4 4 1 1 2 2 3 3 4 4 5 5 6 6 7 7 8 8 5 5 6 6 7 7 8 8 -->
<graph name="resize_fractional_length" opset="19">
  <input name="x" type="float32" shape="1 1 2 4"/>
  <constant name="scales" type="float32" shape="4">1 1 0.6 0.6</constant>
  <constant name="double" type="float32" shape="4">1 1 2 2</constant>
  <node op="Resize" inputs="x - scales" outputs="corners" mode="linear"
        coordinate_transformation_mode="align_corners"/>
  <node op="Resize" inputs="x - scales" outputs="halves" mode="linear"/>
  <node op="Resize" inputs="x - double" outputs="doubled" mode="linear"/>
  <node op="Resize" inputs="x - double" outputs="repeated"
        coordinate_transformation_mode="asymmetric" nearest_mode="floor"/>
  <output name="corners"/>
  <output name="halves"/>
  <output name="doubled"/>
  <output name="repeated"/>
</graph>
