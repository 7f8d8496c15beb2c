<!-- error: to is the type string, which is not supported; if it only serves the model's ending -->
<graph name="cast_to_string" opset="21">
  <input name="x" type="float32" shape="2"/>
  <node op="Cast" inputs="x" outputs="y" to="8"/>
  <output name="y"/>
</graph>
