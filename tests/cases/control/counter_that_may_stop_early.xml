<!-- Counts down from 9 by 2 while that is at least 3 and x, which doubles, is below 20. -->
<!-- input x: 1 -->
<!-- output left []: 1 -->
<!-- output y [4]: 2 4 8 16 -->
<!-- input x: 6 -->
<!-- output left []: 5 -->
<!-- output y [2]: 12 24 -->
<graph name="counter_that_may_stop_early">
  <input name="x" type="float32" shape="1"/>
  <constant name="endless" type="int64" shape="">-1</constant>
  <constant name="yes" type="bool" shape="">1</constant>
  <constant name="nine" type="int32" shape="">9</constant>
  <node op="openvino.Loop" inputs="endless yes nine x" outputs="left y" condition="2" sources="2 3"
        back_edges="0 1" results="0 1" input_slices="0 0 0 0 0 0 0 0 0 0"
        output_slices="0 0 0 0 0 0 0 -1 1 1">
    <graph as="body">
      <input name="i"/><input name="value"/>
      <constant name="two" type="int32" shape="">2</constant>
      <constant name="three" type="int32" shape="">3</constant>
      <constant name="twenty" type="float32" shape="1">20</constant>
      <node op="openvino.Sub" inputs="i two" outputs="next"/>
      <node op="openvino.Add" inputs="value value" outputs="doubled"/>
      <node op="openvino.GreaterOrEqual" inputs="next three" outputs="counting"/>
      <node op="openvino.Less" inputs="doubled twenty" outputs="small"/>
      <node op="openvino.And" inputs="counting small" outputs="more"/>
      <output name="next"/><output name="doubled"/><output name="more"/>
    </graph>
  </node>
  <output name="left"/>
  <output name="y"/>
</graph>
