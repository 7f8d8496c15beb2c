<?xml version="1.0" encoding="UTF-8"?>
<graph name="dense" version="1" opset="21" record="lowered.safetensors">
  <input name="x" type="float32" shape="N 512"/>
  <parameter name="weight" type="float32" shape="512 2"/>
  <node op="ingot.Measure" inputs="x" outputs="" axis="0" size="size_0" low="1" high="3"/>
  <node op="ingot.MatMul" name="y" inputs="x weight" outputs="y">
    <result name="y" type="float32" shape="N 2"/>
  </node>
  <node op="ingot.Sizes" outputs="y_shape" shape="2" type="int64" values="size_0 2">
    <result name="y_shape" type="int64" shape="2"/>
  </node>
  <output name="y"/>
  <output name="y_shape" role="shape"/>
</graph>
