<!-- A filter over its last frames, which a state of its own holds, and a cell whose state is `h`. -->
<graph name="stream">
  <input name="x" type="float32" shape="1 1 4"/>
  <input name="h" type="float32" shape="1 8"/>
  <state name="earlier" type="float32" shape="1 2 4" next="recent"/>
  <parameter name="filter.w" type="float32" shape="12 8"/>
  <parameter name="cell.w" type="float32" shape="8 8"/>
  <constant name="one" type="int64" shape="1">1</constant>
  <constant name="three" type="int64" shape="1">3</constant>
  <node op="Concat" inputs="earlier x" outputs="frames" axis="1"/>
  <node op="Slice" inputs="frames one three one" outputs="recent"/>
  <node op="Flatten" inputs="frames" outputs="window"/>
  <node op="MatMul" inputs="window filter.w" outputs="filtered"/>
  <node op="MatMul" inputs="h cell.w" outputs="memory"/>
  <node op="Add" inputs="filtered memory" outputs="sum"/>
  <node op="Tanh" inputs="sum" outputs="h_next"/>
  <node op="Neg" inputs="h_next" outputs="y"/>
  <output name="y"/>
  <output name="h_next"/>
</graph>
