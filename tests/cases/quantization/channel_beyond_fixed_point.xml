<!-- With 64-bit sums too, one channel saturates and the other keeps its fixed point, in which ties
     go up. -->
<!-- input x: 1 -1 0 5 -->
<!-- output y [1 4 1 2]: 1 32767 0 -32768 0 0 3 32767 -->
<!-- options: integer-only -->
<graph name="channel_beyond_fixed_point">
  <input name="x" type="int16" shape="1 4 1 1" scale="1"/>
  <constant name="w" type="int8" shape="2 1 1 1" scale="0.5 1e20" axis="0">1 1</constant>
  <node op="tflite.Conv" inputs="x w" outputs="y">
    <result name="y" type="int16" scale="1"/>
  </node>
  <output name="y"/>
</graph>
