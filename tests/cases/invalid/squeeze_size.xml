<!-- error: axis 0 of "x" [2 3] cannot be squeezed -->
<graph name="squeeze_size" opset="21">
  <input name="x" type="float32" shape="2 3"/>
  <constant name="axes" type="int64" shape="1">0</constant>
  <node op="Squeeze" inputs="x axes" outputs="y"/>
  <output name="y"/>
</graph>
