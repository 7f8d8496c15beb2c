<!-- input x: 1 2 3 4 5 6 -->
<!-- input keep: 0 1 1 -->
<!-- output y [2 1 2 4]: 3 3 4 4 3 3 4 4 5 5 6 6 5 5 6 6 -->
<graph name="resize_of_selected_items" opset="10">
  <input name="x" type="float32" shape="3 1 1 2"/>
  <input name="keep" type="bool" shape="3"/>
  <constant name="scales" type="float32" shape="4">1 1 2 2</constant>
  <node op="Compress" inputs="x keep" outputs="kept" axis="0"/>
  <node op="Resize" inputs="kept scales" outputs="y"/>
  <output name="y"/>
</graph>
