<!-- fires: scatter-as-concat -->
<!-- after simplify: Scatter=0 -->
<!-- input x: 0 1 2 3 -->
<!-- input new: 8 9 -->
<!-- output y: 0 8 9 3 -->
<graph>
  <input name="x" type="float32" shape="4"/>
  <input name="new" type="float32" shape="2"/>
  <constant name="at" type="int64" shape="2">1 2</constant>
  <node op="ingot.Scatter" inputs="x at new" outputs="y" operation="copy"/>
  <output name="y"/>
</graph>
