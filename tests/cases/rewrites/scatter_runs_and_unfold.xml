<graph name="scatter_runs_and_unfold">
  <!-- input x: 0 1 2 3 4 5 6 7 -->
  <!-- input updates: 10 20 30 40 -->
  <!-- output patched: 0 1 32 43 4 5 16 27 -->
  <!-- output windows [2 3]: 1 3 5 2 4 6 -->
  <!-- fires: scatter-longer-rows gather-as-view -->
  <!-- after simplify: Gather=0 -->
  <input name="x" type="float32" shape="8"/>
  <input name="updates" type="float32" shape="4"/>
  <constant name="rows" type="int64" shape="4 1">6 7 2 3</constant>
  <constant name="taps" type="int64" shape="2 3">1 3 5 2 4 -2</constant>
  <node op="ScatterND" inputs="x rows updates" outputs="patched" reduction="add"/>
  <node op="Gather" inputs="x taps" outputs="windows"/>
  <output name="patched"/>
  <output name="windows"/>
</graph>
