<?xml version="1.0" encoding="UTF-8"?>
<graph name="dense" version="1" opset="21" record="int16.safetensors">
  <input name="x" type="float32" shape="N 512"/>
  <constant name="t1" type="float32" shape="">0.00012207404</constant>
  <constant name="t2" type="int16" shape="">0</constant>
  <constant name="y.weights" type="int8" shape="512 2" scale="0.062992126 0.062992126" zero-point="0" axis="1" key="y.weights"/>
  <constant name="y.bias" type="int32" shape="2">-23735 97</constant>
  <constant name="y.multiplier" type="int32" shape="2">1514227170 1514227170</constant>
  <constant name="y.shift" type="int32" shape="2">-8 -8</constant>
  <constant name="t3" type="float32" shape="">0.0027918261</constant>
  <constant name="t4" type="int16" shape="">0</constant>
  <node op="ingot.Measure" inputs="x" outputs="" axis="0" size="size_0" low="1" high="3"/>
  <node op="QuantizeLinear" inputs="x t1 t2" outputs="x.stored">
    <result name="x.stored" type="int16" shape="N 512" scale="0.00012207404" zero-point="0"/>
  </node>
  <node op="ingot.MatMul" name="y" inputs="x.stored y.weights y.bias - y.multiplier y.shift" outputs="y.stored" accumulator="int32" high="32767" input_zero="0" low="-32768" output_zero="0" rounding="double" type="int16">
    <result name="y.stored" type="int16" shape="N 2" scale="0.0027918261" zero-point="0"/>
  </node>
  <node op="DequantizeLinear" inputs="y.stored t3 t4" outputs="y"/>
  <node op="ingot.Sizes" outputs="y_shape" shape="2" type="int64" values="size_0 2"/>
  <output name="y"/>
  <output name="y_shape" role="shape"/>
</graph>
