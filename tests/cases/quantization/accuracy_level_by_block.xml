<!-- Every weight is 1. ONNX Runtime rounds the input for 2 bits only in blocks of 32 to 128, and
     rounds a block of 512 as two, so that the second 0.4 of `far` has a step of its own. -->
<!-- input a: 127 0.4 -->
<!-- output exact: 127.4 -->
<!-- output rounded: 127 -->
<!-- output halved: 127.4 -->
<graph name="accuracy_level_by_block">
  <input name="a" type="float32" shape="1 2"/>
  <constant name="four" type="uint8" shape="1 1 4">255 255 255 255</constant>
  <constant name="scale" type="float32" shape="1 1">1</constant>
  <node op="Concat" inputs="four four" outputs="eight" axis="2"/>
  <node op="com.microsoft.MatMulNBits" inputs="a four scale" outputs="exact" K="2" N="1"
        bits="2" block_size="16" accuracy_level="4"/>
  <node op="com.microsoft.MatMulNBits" inputs="a eight scale" outputs="rounded" K="2" N="1"
        bits="2" block_size="32" accuracy_level="4"/>

  <constant name="pair" type="uint8" shape="1">153</constant>
  <constant name="shape" type="int64" shape="3">1 1 256</constant>
  <constant name="pads" type="int64" shape="4">0 0 0 255</constant>
  <constant name="filler" type="float32" shape="">0</constant>
  <constant name="last" type="float32" shape="1 1">0.4</constant>
  <node op="Expand" inputs="pair shape" outputs="codes"/>
  <node op="Pad" inputs="a pads filler" outputs="padded"/>
  <node op="Concat" inputs="padded last" outputs="far" axis="1"/>
  <node op="com.microsoft.MatMulNBits" inputs="far codes scale" outputs="halved" K="258" N="1"
        block_size="512" accuracy_level="4"/>
  <output name="exact"/>
  <output name="rounded"/>
  <output name="halved"/>
</graph>
