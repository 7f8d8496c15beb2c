<!-- Added one by one into a float, a million equal terms would be out by almost 1%. -->
<graph name="long_sums">
  <!-- input x: 0.1 0.8 -->
  <!-- output columns [1 2]: 100000 800000 -->
  <!-- output all [1 1]: 900000 -->
  <input name="x" type="float32" shape="1 2"/>
  <constant name="tall" type="int64" shape="2">1000000 2</constant>
  <constant name="down" type="int64" shape="1">0</constant>
  <node op="Expand" inputs="x tall" outputs="rows"/>
  <node op="ReduceSum" inputs="rows down" outputs="columns"/>
  <node op="ReduceSum" inputs="rows" outputs="all"/>
  <output name="columns"/>
  <output name="all"/>
</graph>
