<!-- error: the step on axis 0 is 0 -->
<graph name="slice_step" opset="21">
  <input name="x" type="float32" shape="5"/>
  <constant name="zero" type="int64" shape="1">0</constant>
  <node op="Slice" inputs="x zero zero zero zero" outputs="y"/>
  <output name="y"/>
</graph>
