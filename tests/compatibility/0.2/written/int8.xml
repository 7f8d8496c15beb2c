<?xml version="1.0" encoding="UTF-8"?>
<graph name="dense" version="1" opset="21" record="int8.safetensors">
  <input name="x" type="float32" shape="N 512"/>
  <constant name="t1" type="float32" shape="">0.010776107</constant>
  <constant name="t2" type="int8" shape="">-128</constant>
  <constant name="y.weights" type="int8" shape="512 2" scale="0.062992126 0.062992126" zero-point="0" axis="1" key="y.weights"/>
  <constant name="y.bias" type="int32" shape="2">-269 1</constant>
  <constant name="y.multiplier" type="int32" shape="2">1180131072 1180131072</constant>
  <constant name="y.shift" type="int32" shape="2">-8 -8</constant>
  <constant name="t3" type="float32" shape="">0.31621885</constant>
  <constant name="t4" type="int8" shape="">-128</constant>
  <node op="ingot.Measure" inputs="x" outputs="" axis="0" size="size_0" low="1" high="3"/>
  <node op="QuantizeLinear" inputs="x t1 t2" outputs="x.stored">
    <result name="x.stored" type="int8" shape="N 512" scale="0.010776107" zero-point="-128"/>
  </node>
  <node op="ingot.MatMul" name="y" inputs="x.stored y.weights y.bias - y.multiplier y.shift" outputs="y.stored" accumulator="int32" high="127" input_zero="-128" low="-128" output_zero="-128" rounding="double" type="int8">
    <result name="y.stored" type="int8" shape="N 2" scale="0.31621885" zero-point="-128"/>
  </node>
  <node op="DequantizeLinear" inputs="y.stored t3 t4" outputs="y"/>
  <node op="ingot.Sizes" outputs="y_shape" shape="2" type="int64" values="size_0 2"/>
  <output name="y"/>
  <output name="y_shape" role="shape"/>
</graph>
