<!-- Adds the last two items until the sum reaches 10. It stays rolled, whatever its count. -->
<!-- after lower: Loop=1 -->
<!-- input a: 1 -->
<!-- input b: 1 -->
<!-- output y [7]: 1 1 2 3 5 8 13 -->
<!-- output length []: 7 -->
<!-- input b: 9 -->
<!-- output y [3]: 1 9 10 -->
<!-- output length []: 3 -->
<graph name="sequence_that_is_read_and_may_stop">
  <input name="a" type="float32" shape="1"/>
  <input name="b" type="float32" shape="1"/>
  <constant name="count" type="int64" shape="">5000</constant>
  <constant name="last" type="int64" shape="">-1</constant>
  <constant name="ten" type="float32" shape="">10</constant>
  <node op="SequenceConstruct" inputs="a b" outputs="first"/>
  <node op="Loop" inputs="count - first" outputs="all">
    <graph as="body">
      <input name="i" type="int64" shape=""/><input name="on" type="bool" shape=""/>
      <input name="items"/>
      <node op="SequenceAt" inputs="items i" outputs="older"/>
      <node op="SequenceAt" inputs="items last" outputs="newer"/>
      <node op="Add" inputs="older newer" outputs="sum"/>
      <node op="SequenceInsert" inputs="items sum" outputs="longer"/>
      <node op="Less" inputs="sum ten" outputs="more"/>
      <output name="more"/><output name="longer"/>
    </graph>
  </node>
  <node op="ConcatFromSequence" inputs="all" outputs="y" axis="0"/>
  <node op="SequenceLength" inputs="all" outputs="length"/>
  <output name="y"/>
  <output name="length"/>
</graph>
