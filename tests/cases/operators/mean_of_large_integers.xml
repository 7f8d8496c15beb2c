<!-- The sums do not fit an int32. -->
<!-- input x: 2147483647 2147483644 -2147483648 -2147483645 -->
<!-- output y [2 1]: 2147483645 -2147483646 -->
<graph name="mean_of_large_integers" opset="13">
  <input name="x" type="int32" shape="2 2"/>
  <node op="ReduceMean" inputs="x" outputs="y" axes="1"/>
  <output name="y"/>
</graph>
