<!-- The codes are 1 2 3 4, and the zero points 1 and 2. So g_idx makes the weights -10 1 2 20 when
     it shuffles the steps, and -10 0 2 20 when its blocks are uneven. Level 4 does not round. -->
<!-- input a: 1 2 3 4 -->
<!-- output y: 78 -->
<!-- output z: 76 -->
<graph name="named_blocks">
  <input name="a" type="float32" shape="1 4"/>
  <constant name="codes" type="uint8" shape="1 2 1">33 67</constant>
  <constant name="scales" type="float32" shape="1 2">1 10</constant>
  <constant name="zeros" type="uint8" shape="1 1">33</constant>
  <constant name="shuffled" type="int32" shape="4">1 0 0 1</constant>
  <constant name="uneven" type="int32" shape="4">1 1 0 1</constant>
  <node op="com.microsoft.MatMulNBits" inputs="a codes scales zeros shuffled" outputs="y"
        K="4" N="1" block_size="2" accuracy_level="4"/>
  <node op="com.microsoft.MatMulNBits" inputs="a codes scales zeros uneven" outputs="z"
        K="4" N="1" block_size="2"/>
  <output name="y"/>
  <output name="z"/>
</graph>
