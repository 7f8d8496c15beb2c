<!-- error: axis 0 of "x" [5] does not split into 2 equal parts -->
<graph name="split_uneven" opset="13">
  <input name="x" type="float32" shape="5"/>
  <node op="Split" inputs="x" outputs="a b"/>
  <output name="a"/>
  <output name="b"/>
</graph>
