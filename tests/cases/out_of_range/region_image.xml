<!-- A region of an image that the batch lacks. -->
<!-- input i: 1 -->
<!-- error: out of range -->
<graph name="region_image" opset="21">
  <input name="x" type="float32" shape="1 1 2 2"/>
  <constant name="box" type="float32" shape="1 4">0 0 1 1</constant>
  <input name="i" type="int64" shape="1"/>
  <node op="RoiAlign" inputs="x box i" outputs="y"/>
  <output name="y"/>
</graph>
