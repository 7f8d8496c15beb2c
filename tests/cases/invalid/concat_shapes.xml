<!-- error: "a" [2 3] and "b" [3 3] may differ only on axis 1 -->
<graph name="concat_shapes" opset="21">
  <input name="a" type="float32" shape="2 3"/>
  <input name="b" type="float32" shape="3 3"/>
  <node op="Concat" inputs="a b" outputs="y" axis="1"/>
  <output name="y"/>
</graph>
