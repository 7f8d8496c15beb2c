<!-- One before the most negative index. -->
<!-- input i: 0 -4 -->
<!-- error: out of range -->
<graph name="gather_below" opset="21">
  <input name="x" type="float32" shape="2 3"/>
  <input name="i" type="int32" shape="2"/>
  <node op="Gather" inputs="x i" outputs="y" axis="1"/>
  <output name="y"/>
</graph>
