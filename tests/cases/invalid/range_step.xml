<!-- error: the range from 0 to 5 in steps of 0 has no end -->
<graph name="range_step" opset="21">
  <constant name="a" type="int64" shape="">0</constant>
  <constant name="b" type="int64" shape="">5</constant>
  <node op="Range" inputs="a b a" outputs="y"/>
  <output name="y"/>
</graph>
