<!-- The low 32 bits of this index are in range. -->
<!-- input i: 4294967297 -->
<!-- error: out of range -->
<graph name="gather_wide" opset="21">
  <input name="x" type="float32" shape="2 3"/>
  <input name="i" type="int64" shape="1"/>
  <node op="Gather" inputs="x i" outputs="g"/>
  <node op="Relu" inputs="g" outputs="y"/>
  <output name="y"/>
</graph>
