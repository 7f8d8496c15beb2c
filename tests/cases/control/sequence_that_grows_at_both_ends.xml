<!-- Each step puts i and then 10 + i at the front, and -i at the back, until i reaches `last`. -->
<!-- after lower: Loop=1 -->
<!-- input a: 7 -->
<!-- input last: 2 -->
<!-- output y [10]: 12 2 11 1 10 0 7 0 -1 -2 -->
<!-- output heads [3]: 7 10 11 -->
<!-- input last: 0 -->
<!-- output y [4]: 10 0 7 0 -->
<!-- output heads [1]: 7 -->
<graph name="sequence_that_grows_at_both_ends">
  <input name="a" type="int64" shape=""/>
  <input name="last" type="int64" shape=""/>
  <constant name="count" type="int64" shape="">5000</constant>
  <constant name="zero" type="int64" shape="">0</constant>
  <constant name="ten" type="int64" shape="">10</constant>
  <node op="SequenceConstruct" inputs="a" outputs="first"/>
  <node op="Loop" inputs="count - first" outputs="all heads">
    <graph as="body">
      <input name="i" type="int64" shape=""/><input name="on" type="bool" shape=""/>
      <input name="items"/>
      <node op="SequenceAt" inputs="items zero" outputs="head"/>
      <node op="Add" inputs="i ten" outputs="more"/>
      <node op="Neg" inputs="i" outputs="less"/>
      <node op="SequenceInsert" inputs="items i zero" outputs="one"/>
      <node op="SequenceInsert" inputs="one less" outputs="two"/>
      <node op="SequenceInsert" inputs="two more zero" outputs="three"/>
      <node op="Less" inputs="i last" outputs="goes_on"/>
      <output name="goes_on"/><output name="three"/><output name="head"/>
    </graph>
  </node>
  <node op="ConcatFromSequence" inputs="all" outputs="y" axis="0" new_axis="1"/>
  <output name="y"/>
  <output name="heads"/>
</graph>
