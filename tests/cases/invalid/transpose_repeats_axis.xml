<!-- error: axes [1 1] name axis 1 twice -->
<graph name="transpose_repeats_axis" opset="21">
  <input name="x" type="float32" shape="2 3"/>
  <node op="Transpose" inputs="x" outputs="y" perm="1 1"/>
  <output name="y"/>
</graph>
