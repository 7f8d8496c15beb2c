<!-- The values are NumPy's. -->
<!-- input x: 1 2 3 4 5 6 -->
<!-- output reflect [2 26]: 2 1 2 3 2 1 2 3 2 1 2 3 2 1 2 3 2 1 2 3 2 1 2 3 2 1 5 4 5 6 5 4 5 6
     5 4 5 6 5 4 5 6 5 4 5 6 5 4 5 6 5 4 -->
<!-- output wrap [2 26]: 3 1 2 3 1 2 3 1 2 3 1 2 3 1 2 3 1 2 3 1 2 3 1 2 3 1 6 4 5 6 4 5 6 4 5
     6 4 5 6 4 5 6 4 5 6 4 5 6 4 5 6 4 -->
<graph name="pad_of_many_periods">
  <input name="x" type="float32" shape="2 3"/>
  <constant name="pads" type="int64" shape="4">0 13 0 10</constant>
  <node op="Pad" inputs="x pads" outputs="reflect" mode="reflect"/>
  <node op="Pad" inputs="x pads" outputs="wrap" mode="wrap"/>
  <output name="reflect"/>
  <output name="wrap"/>
</graph>
