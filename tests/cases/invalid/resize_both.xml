<!-- error: needs either scales or sizes, and not both -->
<graph name="resize_both" opset="21">
  <input name="x" type="float32" shape="2"/>
  <constant name="scales" type="float32" shape="1">2</constant>
  <constant name="sizes" type="int64" shape="1">4</constant>
  <node op="Resize" inputs="x - scales sizes" outputs="y"/>
  <output name="y"/>
</graph>
