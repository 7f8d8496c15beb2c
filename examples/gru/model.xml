<!-- A streaming torch.nn.GRU, straight from its state_dict: each call takes the next frames, and the
     hidden state lasts between calls. All the reordering is folded away at compile time. -->
<graph name="gru" opset="21" record="gru.safetensors">
  <!-- PyTorch stacks its gates as reset, update, new; ONNX wants update, reset, new, and a leading
       axis for the direction. -->
  <module name="gates">
    <input name="stacked"/>
    <constant name="first" type="int64" shape="1">0</constant>
    <node op="Split" inputs="stacked" outputs="reset update new" num_outputs="3"/>
    <node op="Concat" inputs="update reset new" outputs="reordered" axis="0"/>
    <node op="Unsqueeze" inputs="reordered first" outputs="y"/>
    <output name="y"/>
  </module>

  <module name="torch_gru">
    <argument name="size"/>
    <input name="x"/>
    <input name="h" shape="1 ? $size"/>
    <parameter name="weight_ih_l0" type="float32"/>
    <parameter name="weight_hh_l0" type="float32" shape="? $size"/>
    <parameter name="bias_ih_l0" type="float32"/>
    <parameter name="bias_hh_l0" type="float32"/>
    <instance module="gates" name="W" inputs="weight_ih_l0" outputs="W"/>
    <instance module="gates" name="R" inputs="weight_hh_l0" outputs="R"/>
    <instance module="gates" name="Wb" inputs="bias_ih_l0" outputs="Wb"/>
    <instance module="gates" name="Rb" inputs="bias_hh_l0" outputs="Rb"/>
    <node op="Concat" inputs="Wb Rb" outputs="B" axis="1"/>
    <!-- PyTorch applies the reset gate after the recurrent product, which is not ONNX's default. -->
    <node op="GRU" inputs="x W R B - h" outputs="steps last" hidden_size="$size" linear_before_reset="1"/>
    <constant name="direction" type="int64" shape="1">1</constant>
    <node op="Squeeze" inputs="steps direction" outputs="y"/>
    <output name="y"/>
    <output name="last"/>
  </module>

  <input name="frames" type="float32" shape="T 1 4"/>
  <state name="hidden" type="float32" shape="1 1 8" next="next_hidden"/>
  <instance module="torch_gru" name="gru" inputs="frames hidden" outputs="features next_hidden" size="8"/>
  <output name="features"/>
</graph>
