<!-- error: mode is "masks", but must be one of: index, mask -->
<graph name="openvino_reverse_mode">
  <input name="x" type="float32" shape="2 3"/>
  <constant name="axes" type="int64" shape="2">0 1</constant>
  <node op="openvino.Reverse" inputs="x axes" outputs="y" mode="masks"/>
  <output name="y"/>
</graph>
