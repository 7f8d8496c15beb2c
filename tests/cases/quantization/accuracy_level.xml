<!-- Every weight is 1. At level 4 a block's largest input sets its step, here 1 and then none. -->
<!-- input a: 127 0.4 0.3 1.6 0 0 0 0 0 0 0 0 0 0 0 0  0 0 -->
<!-- output exact: 129.3 -->
<!-- output rounded: 129 -->
<graph name="accuracy_level">
  <input name="a" type="float32" shape="1 18"/>
  <constant name="codes" type="uint8" shape="1 2 8">
    153 153 153 153 153 153 153 153 153 153 153 153 153 153 153 153
  </constant>
  <constant name="scales" type="float32" shape="1 2">1 1</constant>
  <node op="com.microsoft.MatMulNBits" inputs="a codes scales" outputs="exact" K="18" N="1"
        block_size="16" accuracy_level="1" weight_prepacked="0"/>
  <node op="com.microsoft.MatMulNBits" inputs="a codes scales" outputs="rounded" K="18" N="1"
        block_size="16" accuracy_level="4"/>
  <output name="exact"/>
  <output name="rounded"/>
</graph>
