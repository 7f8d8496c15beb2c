<!-- An axis that comes at run time. -->
<!-- input i: 2 -->
<!-- error: out of range -->
<graph name="running_total_axis" opset="21">
  <input name="x" type="float32" shape="2 3"/>
  <input name="i" type="int64" shape=""/>
  <node op="CumSum" inputs="x i" outputs="y"/>
  <output name="y"/>
</graph>
