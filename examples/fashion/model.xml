<?xml version="1.0" encoding="UTF-8"?>
<!-- Tells ten kinds of clothing apart in a grey 28 x 28 picture, light on dark, with pixels 0-255. -->
<graph name="fashion" version="1" opset="21" record="model.safetensors">
  <input name="picture" type="float32" shape="1 1 28 28"/>

  <constant name="white" type="float32" shape="">255</constant>
  <node op="Div" inputs="picture white" outputs="scaled"/>

  <parameter name="edges.weight" type="float32" shape="16 1 3 3"/>
  <parameter name="edges.bias" type="float32" shape="16"/>
  <node op="Conv" name="edges" inputs="scaled edges.weight edges.bias" outputs="a" pads="1 1 1 1"/>
  <node op="Relu" inputs="a" outputs="b"/>
  <node op="MaxPool" inputs="b" outputs="c" kernel_shape="2 2" strides="2 2"/>

  <parameter name="parts.weight" type="float32" shape="32 16 3 3"/>
  <parameter name="parts.bias" type="float32" shape="32"/>
  <node op="Conv" name="parts" inputs="c parts.weight parts.bias" outputs="d" pads="1 1 1 1"/>
  <node op="Relu" inputs="d" outputs="e"/>
  <node op="MaxPool" inputs="e" outputs="f" kernel_shape="2 2" strides="2 2"/>

  <parameter name="classes.weight" type="float32" shape="10 1568"/>
  <parameter name="classes.bias" type="float32" shape="10"/>
  <node op="Flatten" inputs="f" outputs="features"/>
  <node op="Gemm" name="classes" inputs="features classes.weight classes.bias" outputs="scores"
        transB="1"/>
  <node op="Softmax" inputs="scores" outputs="probabilities"/>

  <output name="probabilities"/>
</graph>
