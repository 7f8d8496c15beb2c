<!-- Each index counts from the end of its own axis. -->
<!-- input x: 1 2 3 4 5 6 7 8 9 10 11 12 -->
<!-- input elements: -1 0 -3 1 -->
<!-- input tuples: -1 -2 0 -1 -->
<!-- input updates: 3 0 -2.25 -2.5 2.75 -2.25 -->
<!-- output picked [1 2 2]: 3 1 4 5 -->
<!-- output rows [2 3]: 7 8 9 4 5 6 -->
<!-- output batched [2]: 5 9 -->
<!-- output added [2 2 3]: 1 2 3 1.5 7.75 3.75 10 8 6.75 10 11 12 -->
<!-- output column [2 2]: 3 6 9 12 -->
<graph name="negative_indices" opset="21">
  <input name="x" type="float32" shape="2 2 3"/>
  <input name="elements" type="int64" shape="1 2 2"/>
  <input name="tuples" type="int64" shape="2 2"/>
  <input name="updates" type="float32" shape="2 3"/>
  <constant name="last" type="int64" shape="">-1</constant>
  <node op="GatherElements" inputs="x elements" outputs="picked" axis="-1"/>
  <node op="GatherND" inputs="x tuples" outputs="rows"/>
  <node op="GatherND" inputs="x tuples" outputs="batched" batch_dims="1"/>
  <node op="ScatterND" inputs="x tuples updates" outputs="added" reduction="add"/>
  <node op="Gather" inputs="x last" outputs="column" axis="2"/>
  <output name="picked"/>
  <output name="rows"/>
  <output name="batched"/>
  <output name="added"/>
  <output name="column"/>
</graph>
