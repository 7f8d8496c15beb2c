<!-- error: group is 0, but must be positive -->
<graph name="conv_group_zero" opset="21">
  <input name="x" type="float32" shape="1 1 4"/>
  <input name="w" type="float32" shape="2 1 3"/>
  <node op="Conv" inputs="x w" outputs="y" group="0"/>
  <output name="y"/>
</graph>
