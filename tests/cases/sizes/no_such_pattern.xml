<graph name="no_such_pattern">
  <!-- options: state=past.*=present.* -->
  <!-- error: no input of the model matches "past.*" -->
  <input name="x" type="float32" shape="2"/>
  <node op="Relu" inputs="x" outputs="y"/>
  <output name="y"/>
</graph>
