<?xml version="1.0" encoding="UTF-8"?>
<graph name="dense" version="1" opset="21" record="weights-int4.safetensors">
  <input name="x" type="float32" shape="N 512"/>
  <constant name="weight.codes" type="uint8" shape="2 256" key="weight.codes"/>
  <constant name="weight.block_scales" type="uint8" shape="2 32">
    245 245 245 245 245 245 245 245
    245 245 245 245 245 245 245 245
    245 245 245 245 245 245 245 245
    245 245 245 245 245 245 245 245
    245 245 245 245 245 245 245 245
    245 245 245 245 245 245 245 245
    245 245 245 245 245 245 245 245
    245 245 245 245 245 245 245 245
  </constant>
  <constant name="weight.scales" type="float32" shape="2">0.0040849675 0.0040849675</constant>
  <constant name="weight.zero_points" type="uint8" shape="2 16">
    119 119 119 119 119 119 119 119
    119 119 119 119 119 119 119 119
    119 119 119 119 119 119 119 119
    119 119 119 119 119 119 119 119
  </constant>
  <node op="DequantizeLinear" inputs="weight.block_scales weight.scales" outputs="t1" axis="0"/>
  <node op="com.microsoft.MatMulNBits" inputs="x weight.codes t1 weight.zero_points" outputs="y" K="512" N="2" block_size="16"/>
  <output name="y"/>
</graph>
