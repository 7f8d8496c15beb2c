<!-- y is the sum of every row so far, each times the weight. -->
<graph name="history" version="1" opset="21">
  <input name="x" type="float32" shape="N 2"/>
  <state name="past" type="float32" shape="P 2" next="present"/>
  <parameter name="weight" type="float32" shape="2 2">1 -2 0.5 3</parameter>
  <constant name="rows" type="int64" shape="1">0</constant>
  <node op="MatMul" inputs="x weight" outputs="new"/>
  <node op="Concat" inputs="past new" outputs="present" axis="0"/>
  <node op="ReduceSum" inputs="present rows" outputs="y"/>
  <output name="y"/>
</graph>
