<?xml version="1.0" encoding="UTF-8"?>
<graph name="main" version="1" opset="27">
  <input name="x0" type="float32" shape="12 4"/>
  <constant name="arith.constant" type="int32" shape="2">0 0</constant>
  <constant name="arith.constant1" type="int32" shape="2">0 1</constant>
  <constant name="arith.constant2" type="int32" shape="2">1 1</constant>
  <constant name="Greater/y" type="float32" shape="">0</constant>
  <constant name="boolean_mask/Squeeze" type="int32" shape="1">-1</constant>
  <parameter name="matmul" type="float32" shape="4 4">
    0.12573022 -0.5356694 -0.70373523 -2.3250308 -0.13210486 0.36159506 -1.2654215 -0.21879166
    0.64042264 1.304 -0.62327445 -1.245911 0.104900114 0.94708097 0.04132598 -0.7322674
  </parameter>
  <parameter name="add/y" type="float32" shape="4">1 1 1 1</parameter>
  <node op="tflite.StridedSlice" inputs="x0 arith.constant arith.constant1 arith.constant2" outputs="strided_slice" begin_mask="1" end_mask="1" ellipsis_mask="0" new_axis_mask="0" shrink_axis_mask="2" offset="0">
    <result name="strided_slice" type="float32"/>
  </node>
  <node op="tflite.Greater" inputs="strided_slice Greater/y" outputs="Greater">
    <result name="Greater" type="bool"/>
  </node>
  <node op="tflite.NonZero" inputs="Greater" outputs="boolean_mask/Where">
    <result name="boolean_mask/Where" type="int64"/>
  </node>
  <node op="tflite.Reshape" inputs="boolean_mask/Where boolean_mask/Squeeze" outputs="boolean_mask/Squeeze1">
    <result name="boolean_mask/Squeeze1" type="int64"/>
  </node>
  <node op="tflite.Gather" inputs="x0 boolean_mask/Squeeze1" outputs="boolean_mask/GatherV2;boolean_mask/GatherV2/axis" axis="0" batch_dims="0">
    <result name="boolean_mask/GatherV2;boolean_mask/GatherV2/axis" type="float32"/>
  </node>
  <node op="tflite.FullyConnected" inputs="boolean_mask/GatherV2;boolean_mask/GatherV2/axis matmul add/y" outputs="matmul;Relu;add" activation="relu" weights_format="default" keepdims="0" asymmetric_inputs="0">
    <result name="matmul;Relu;add" type="float32"/>
  </node>
  <node op="tflite.Softmax" inputs="matmul;Relu;add" outputs="y0" beta="1.0">
    <result name="y0" type="float32"/>
  </node>
  <output name="y0"/>
  <!-- input x0 [12 4]: 0.036306024 -1.252152 0.65201086 -0.018538814 -1.0360737 -1.5188882 -1.5655894 0.051033944 -1.1568301 -1.3648796 -0.23122594 2.2775006 0.27754036 0.76291883 0.21271835 0.7829822 -1.3430886 -0.43051198 0.26135084 -0.017916815 -0.19199322 -0.6658761 -0.2583831 -0.7741978 -2.421833 -1.1945084 0.47565293 1.557078 1.8135802 0.09675174 0.8933836 0.90797794 -0.6922592 -1.6979399 0.030887319 -1.762201 -0.3199296 0.6081171 -1.4200695 0.032295384 1.2400181 0.36151248 0.5223217 0.9067404 1.7329631 0.15142308 1.2295009 -0.06416921 -->
  <!-- output y0 [5 4]: 0.54015 0.15328 0.15328 0.15328 0.10639 0.23647 0.30845 0.34869 0.17408 0.17408 0.31706 0.33477 0.15025 0.16731 0.33784 0.34459 0.12984 0.085249 0.43117 0.35374 -->
  <!-- input x0 [12 4]: -0.5461688 0.31482098 -0.60581285 -0.57312924 -0.60774064 -2.2954242 0.105499476 -1.2638353 -0.10726912 1.4499688 -0.5210003 -0.5420092 1.3639094 0.5463058 0.9765271 -0.35529125 0.74808323 -0.6861686 -0.6760017 0.5962443 -0.5983732 0.7671185 2.3916845 -1.6861526 -0.75220436 1.1201462 -0.14507817 1.1610899 -1.0100642 0.3313442 -0.15055631 0.14037073 0.33111602 -1.2200063 -1.0741374 1.399244 0.29321373 0.10634633 -0.04407472 0.3565425 -1.1559367 -0.9990273 1.3045082 0.15127522 0.85030085 -0.605664 1.3767254 0.3452784 -->
  <!-- output y0 [5 4]: 0.12509 0.045213 0.50839 0.3213 0.21681 0.49572 0.16251 0.12496 0.12824 0.61529 0.12824 0.12824 0.13749 0.30464 0.28467 0.2732 0.22849 0.22849 0.22849 0.31454 -->
</graph>
