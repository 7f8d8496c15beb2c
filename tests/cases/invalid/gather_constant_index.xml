<!-- error: "at" [2] holds the index -4, which is outside axis 0 of "x" [3] -->
<graph name="gather_constant_index" opset="21">
  <input name="x" type="float32" shape="3"/>
  <constant name="at" type="int64" shape="2">0 -4</constant>
  <node op="Gather" inputs="x at" outputs="y"/>
  <output name="y"/>
</graph>
