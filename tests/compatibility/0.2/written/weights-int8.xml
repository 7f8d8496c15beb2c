<?xml version="1.0" encoding="UTF-8"?>
<graph name="dense" version="1" opset="21" record="weights-int8.safetensors">
  <input name="x" type="float32" shape="N 512"/>
  <constant name="weight.codes" type="int8" shape="512 2" key="weight.codes"/>
  <constant name="weight.scales" type="float32" shape="2">0.062992126 0.062992126</constant>
  <node op="DequantizeLinear" inputs="weight.codes weight.scales" outputs="weight" axis="1"/>
  <node op="MatMul" inputs="x weight" outputs="y"/>
  <output name="y"/>
</graph>
