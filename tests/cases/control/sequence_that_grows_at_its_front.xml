<!-- Too many steps to unroll. The last step's item comes first. -->
<!-- after lower: Loop=1 -->
<!-- input a: 7 -->
<!-- output y [3]: 5006 5005 7 -->
<graph name="sequence_that_grows_at_its_front">
  <input name="a" type="int64" shape=""/>
  <constant name="count" type="int64" shape="">5000</constant>
  <constant name="zero" type="int64" shape="">0</constant>
  <constant name="places" type="int64" shape="3">0 1 4999</constant>
  <node op="SequenceEmpty" outputs="first" dtype="7"/>
  <node op="Loop" inputs="count - first" outputs="all">
    <graph as="body">
      <input name="i" type="int64" shape=""/><input name="on" type="bool" shape=""/>
      <input name="items"/>
      <node op="Add" inputs="i a" outputs="item"/>
      <node op="SequenceInsert" inputs="items item zero" outputs="longer"/>
      <output name="on"/><output name="longer"/>
    </graph>
  </node>
  <node op="ConcatFromSequence" inputs="all" outputs="joined" axis="0" new_axis="1"/>
  <node op="Gather" inputs="joined places" outputs="y"/>
  <output name="y"/>
</graph>
