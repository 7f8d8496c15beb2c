<!-- error: 5: needs a second axis -->
<graph name="openvino_cell_weights">
  <input name="x" type="float32" shape="1 1"/>
  <constant name="w" type="float32" shape="">0.5</constant>
  <node op="openvino.RNNCell" inputs="x x w x" outputs="y" hidden_size="1"/>
  <output name="y"/>
</graph>
