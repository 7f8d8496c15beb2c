<!-- The first step suggests a stride of 1 for i, and that `last` stays the same. Neither holds. -->
<!-- input x: 1 -->
<!-- output i_out []: 32 -->
<!-- output last_out []: 16 -->
<!-- output y []: 32 -->
<graph name="counter_that_changes_its_stride">
  <input name="x" type="int32" shape=""/>
  <constant name="one" type="int32" shape="">1</constant>
  <node op="tflite.While" inputs="one one x" outputs="i_out last_out y">
    <graph as="condition">
      <input name="a"/><input name="b"/><input name="c"/>
      <constant name="limit" type="int32" shape="">20</constant>
      <node op="tflite.Less" inputs="a limit" outputs="more"/>
      <output name="more"/>
    </graph>
    <graph as="body">
      <input name="i"/><input name="last"/><input name="sum"/>
      <node op="tflite.Add" inputs="i i" outputs="doubled"/>
      <node op="tflite.Add" inputs="sum i" outputs="total"/>
      <output name="doubled"/><output name="i"/><output name="total"/>
    </graph>
  </node>
  <output name="i_out"/>
  <output name="last_out"/>
  <output name="y"/>
</graph>
