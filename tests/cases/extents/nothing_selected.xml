<!-- input x: -1 -2 -3 -->
<!-- output y [1 0]:  -->
<!-- output total []: 0 -->
<!-- output both [2 0]:  -->
<graph name="nothing_selected">
  <input name="x" type="float32" shape="3"/>
  <node op="Relu" inputs="x" outputs="positive"/>
  <node op="NonZero" inputs="positive" outputs="places"/>
  <node op="Gather" inputs="x places" outputs="y"/>
  <node op="ReduceSum" inputs="y" outputs="total" keepdims="0"/>
  <node op="Concat" inputs="y y" outputs="both" axis="0"/>
  <output name="y"/>
  <output name="total"/>
  <output name="both"/>
</graph>
