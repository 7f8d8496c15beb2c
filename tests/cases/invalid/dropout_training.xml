<!-- error: training_mode needs random numbers -->
<graph name="dropout_training" opset="21">
  <input name="x" type="float32" shape="2"/>
  <constant name="ratio" type="float32" shape="">0.5</constant>
  <constant name="on" type="bool" shape="">1</constant>
  <node op="Dropout" inputs="x ratio on" outputs="y"/>
  <output name="y"/>
</graph>
