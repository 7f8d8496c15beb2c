<!-- fires: gather-as-view -->
<!-- after simplify: Gather=0 -->
<!-- input x: 0 1 2 3 4 -->
<!-- output y: 4 2 0 -->
<graph>
  <input name="x" type="float32" shape="5"/>
  <constant name="at" type="int64" shape="3">-1 2 0</constant>
  <node op="ingot.Gather" inputs="x at" outputs="y" axis="0"/>
  <output name="y"/>
</graph>
