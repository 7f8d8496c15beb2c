<?xml version="1.0" encoding="UTF-8"?>
<graph name="main" version="1" opset="27">
  <input name="x0" type="float32" shape="N 7 3"/>
  <constant name="arith.constant17" type="int32" shape="2">-1 4</constant>
  <constant name="arith.constant18" type="int32" shape="">1</constant>
  <constant name="arith.constant7" type="float32" shape="">0</constant>
  <constant name="arith.constant15" type="int32" shape="">-1</constant>
  <constant name="functional_6/masking/Squeeze" type="int32" shape="2">-1 7</constant>
  <constant name="arith.constant8" type="int32" shape="3">1 0 2</constant>
  <constant name="arith.constant10" type="int32" shape="1">0</constant>
  <constant name="arith.constant9" type="int32" shape="1">1</constant>
  <constant name="arith.constant6" type="int32" shape="">4</constant>
  <parameter name="functional_6/gru_6/gru_cell/MatMul_1" type="float32" shape="12 4">
    0.39832783 0.14929686 -0.0112282485 -0.32466385 -0.17774402 0.15554583 -0.28803396 0.09261224
    0.17070712 -0.3385934 0.035084132 -0.2977651 -0.40085334 -0.6380539 -0.19386284 -0.18541157
    0.17781587 -0.16057703 -0.031025192 -0.45806563 -0.72433674 0.2407837 0.111938156 -0.08598317
    0.20014513 0.033131536 -0.41676596 0.42858377 0.0679188 0.32204816 0.030814666 -0.0016426304
    0.022472098 -0.19619371 0.5797247 0.43152946 -0.11147517 0.359116 -0.3168271 -0.20879333
    0.04534751 0.1103944 0.3111429 -0.0024111606 0.063056886 -0.25207102 -0.39584166 0.36366564
  </parameter>
  <constant name="arith.constant14" type="int32" shape="2">0 0</constant>
  <constant name="arith.constant13" type="int32" shape="2">0 4</constant>
  <constant name="arith.constant12" type="int32" shape="2">1 1</constant>
  <constant name="arith.constant11" type="int32" shape="2">0 8</constant>
  <constant name="arith.constant4" type="int32" shape="3">0 0 0</constant>
  <constant name="arith.constant3" type="int32" shape="3">1 0 3</constant>
  <constant name="arith.constant2" type="int32" shape="3">1 1 1</constant>
  <parameter name="functional_6/gru_6/gru_cell/MatMul" type="float32" shape="12 3">
    -0.01676035 0.38007575 -0.53043413 -0.6235112 -0.38092718 0.035960972 -0.35344478 0.3342288
    0.11427963 0.46192294 0.36870605 -0.48827982 -0.17630705 -0.23064527 0.5760022 0.2546072
    -0.09130919 -0.11183536 0.28256452 -0.11868662 0.13487667 0.08135152 0.39578182 -0.09206766
    -0.44837004 -0.12994814 -0.3027976 -0.4031037 -0.048703253 0.49518913 -0.3595397 -0.02211535
    0.5502158 0.3823251 0.53567785 -0.5914926
  </parameter>
  <constant name="functional_6/gru_6/gru_cell/sub/x" type="float32" shape="">1</constant>
  <constant name="arith.constant16" type="int32" shape="">0</constant>
  <constant name="arith.constant1" type="int32" shape="3">-1 0 0</constant>
  <constant name="arith.constant" type="int32" shape="3">0 0 4</constant>
  <parameter name="functional_6/lstm_6/lstm_cell/MatMul_1" type="float32" shape="16 4">
    0.14621425 -0.23479736 -0.02574329 -0.14303148 -0.028287068 -0.5264587 -0.15830258 0.36399952
    0.2970002 -0.15946427 -0.27410838 0.057767544 -0.28251836 -0.033412963 -0.48042318 -0.20623772
    -0.33016315 0.092925504 -0.30299816 -0.3192543 0.12807132 0.24605355 0.26034304 -0.08613865
    0.14982222 0.51187134 -0.36610687 0.2997223 0.7590215 -0.05359187 -0.15463987 -0.08064465
    0.13060145 0.09484189 -0.042544108 0.0056972895 0.0027588361 0.12147026 0.29562667 -0.15008396
    -0.051771443 -0.24905477 -0.3186758 0.17183138 -0.030370085 0.28103644 -0.10025832 -0.048855275
    0.010209573 -0.3082398 0.029237514 -0.56739074 -0.1962951 0.030703066 0.06300328 0.24078903
    0.0059464485 -0.19802521 0.35837662 0.11055943 -0.16274735 -0.08471246 0.12935458 0.38586202
  </parameter>
  <parameter name="functional_6/lstm_6/lstm_cell/MatMul" type="float32" shape="16 3">
    -0.2708608 -0.2189016 0.029371798 0.40735513 0.008545101 -0.4835459 0.4927197 0.5196639
    -0.5172987 -0.17618486 -0.2706538 -0.19959435 -0.5265898 -0.4208473 -0.09224662 -0.43793973
    -0.13816091 0.08834416 0.0506348 0.14168441 0.3966791 -0.5434317 0.46948582 0.23946226
    0.33323556 0.23339432 0.3080818 -0.244809 -0.29891387 -0.1475037 0.16514319 0.43206203
    -0.16028926 -0.42320156 -0.26180404 0.36868912 0.13528168 -0.3618188 -0.04576677 -0.16805872
    -0.35311776 -0.12679756 0.032623887 -0.47317934 -0.029041708 -0.470757 0.27068007 0.26931322
  </parameter>
  <parameter name="functional_6/lstm_6/lstm_cell/BiasAdd/ReadVariableOp" type="float32" shape="16">
    0 0 0 0 1 1 1 1
    0 0 0 0 0 0 0 0
  </parameter>
  <parameter name="functional_6/simple_rnn_6/simple_rnn_cell/MatMul_1" type="float32" shape="4 4">
    0.7775736 0.41625538 -0.41488087 0.22357267 -0.6059456 0.5018587 -0.36322635 0.4990334
    0.0791438 0.6058974 0.7892258 0.061217405 0.14814039 -0.45580447 0.2703023 0.83500504
  </parameter>
  <parameter name="functional_6/simple_rnn_6/simple_rnn_cell/MatMul" type="float32" shape="4 3">
    -0.8476827 -0.18840265 -0.33085495 0.013448596 -0.30633748 -0.5346378 -0.11333698 -0.6738162
    0.06886929 0.591769 0.2876948 0.5880158
  </parameter>
  <parameter name="functional_6/dense_6/MatMul" type="float32" shape="5 12">
    0.16821545 0.37566167 -0.20079914 0.38259012 0.13513333 -0.4929467 -0.49338296 -0.03647983
    0.0147589445 0.40406054 0.12737745 0.4956385 0.14777046 -0.16916955 -0.09836197 0.5566082
    -0.5048357 0.106642365 0.40612614 0.34757173 -0.19584775 -0.25105646 -0.4073118 0.3778836
    -0.41502577 -0.58766425 0.50706136 -0.36987108 0.1514939 -0.43254882 0.12764317 -0.20878673
    0.5281104 -0.31188324 -0.06718618 0.2654065 0.4586283 -0.27270582 -0.13092458 0.48477435
    -0.46921578 0.081516385 -0.29651383 0.018786788 -0.23801467 0.05590117 -0.30818936 0.38429487
    -0.52218664 -0.51812184 -0.45175517 -0.52479035 -0.5742992 0.07078165 0.5654179 0.4928646
    -0.58663666 -0.5613413 0.2957161 -0.59304637
  </parameter>
  <node op="tflite.FlexTensorListReserve" inputs="arith.constant17 arith.constant18" outputs="functional_6/gru_6/TensorArrayV2_1"/>
  <node op="tflite.NotEqual" inputs="x0 arith.constant7" outputs="functional_6/masking/NotEqual">
    <result name="functional_6/masking/NotEqual" type="bool"/>
  </node>
  <node op="tflite.ReduceAny" inputs="functional_6/masking/NotEqual arith.constant15" outputs="functional_6/masking/Any" keepdims="1">
    <result name="functional_6/masking/Any" type="bool"/>
  </node>
  <node op="tflite.Reshape" inputs="functional_6/masking/Any functional_6/masking/Squeeze" outputs="functional_6/masking/Squeeze1">
    <result name="functional_6/masking/Squeeze1" type="bool"/>
  </node>
  <node op="tflite.Unsqueeze" inputs="functional_6/masking/Squeeze1 arith.constant15" outputs="functional_6/gru_6/ExpandDims">
    <result name="functional_6/gru_6/ExpandDims" type="bool"/>
  </node>
  <node op="tflite.Transpose" inputs="functional_6/gru_6/ExpandDims arith.constant8" outputs="functional_6/gru_6/transpose_1">
    <result name="functional_6/gru_6/transpose_1" type="bool"/>
  </node>
  <node op="tflite.Where" inputs="functional_6/masking/Any x0 arith.constant7" outputs="functional_6/masking/SelectV2">
    <result name="functional_6/masking/SelectV2" type="float32"/>
  </node>
  <node op="tflite.Shape" inputs="functional_6/masking/SelectV2" outputs="functional_6/gru_6/Shape">
    <result name="functional_6/gru_6/Shape" type="int32"/>
  </node>
  <node op="tflite.StridedSlice" inputs="functional_6/gru_6/Shape arith.constant10 arith.constant9 arith.constant9" outputs="functional_6/gru_6/strided_slice" begin_mask="0" end_mask="0" ellipsis_mask="0" new_axis_mask="0" shrink_axis_mask="1" offset="0">
    <result name="functional_6/gru_6/strided_slice" type="int32"/>
  </node>
  <node op="tflite.Pack" inputs="functional_6/gru_6/strided_slice arith.constant6" outputs="functional_6/gru_6/zeros/packed" axis="0">
    <result name="functional_6/gru_6/zeros/packed" type="int32"/>
  </node>
  <node op="tflite.Fill" inputs="functional_6/gru_6/zeros/packed arith.constant7" outputs="functional_6/gru_6/zeros">
    <result name="functional_6/gru_6/zeros" type="float32"/>
  </node>
  <node op="tflite.FullyConnected" inputs="functional_6/gru_6/zeros functional_6/gru_6/gru_cell/MatMul_1 -" outputs="functional_6/gru_6/gru_cell/MatMul_11" activation="none" weights_format="default" keepdims="0" asymmetric_inputs="0">
    <result name="functional_6/gru_6/gru_cell/MatMul_11" type="float32"/>
  </node>
  <node op="tflite.StridedSlice" inputs="functional_6/gru_6/gru_cell/MatMul_11 arith.constant14 arith.constant13 arith.constant12" outputs="functional_6/gru_6/gru_cell/strided_slice" begin_mask="3" end_mask="1" ellipsis_mask="0" new_axis_mask="0" shrink_axis_mask="0" offset="0">
    <result name="functional_6/gru_6/gru_cell/strided_slice" type="float32"/>
  </node>
  <node op="tflite.StridedSlice" inputs="functional_6/gru_6/gru_cell/MatMul_11 arith.constant13 arith.constant11 arith.constant12" outputs="functional_6/gru_6/gru_cell/strided_slice_1" begin_mask="1" end_mask="1" ellipsis_mask="0" new_axis_mask="0" shrink_axis_mask="0" offset="0">
    <result name="functional_6/gru_6/gru_cell/strided_slice_1" type="float32"/>
  </node>
  <node op="tflite.StridedSlice" inputs="functional_6/gru_6/gru_cell/MatMul_11 arith.constant11 arith.constant14 arith.constant12" outputs="functional_6/gru_6/gru_cell/strided_slice_2" begin_mask="1" end_mask="3" ellipsis_mask="0" new_axis_mask="0" shrink_axis_mask="0" offset="0">
    <result name="functional_6/gru_6/gru_cell/strided_slice_2" type="float32"/>
  </node>
  <node op="tflite.Transpose" inputs="functional_6/masking/SelectV2 arith.constant8" outputs="functional_6/gru_6/transpose">
    <result name="functional_6/gru_6/transpose" type="float32"/>
  </node>
  <node op="tflite.StridedSlice" inputs="functional_6/gru_6/transpose arith.constant4 arith.constant3 arith.constant2" outputs="functional_6/gru_6/strided_slice_2" begin_mask="6" end_mask="6" ellipsis_mask="0" new_axis_mask="0" shrink_axis_mask="1" offset="0">
    <result name="functional_6/gru_6/strided_slice_2" type="float32"/>
  </node>
  <node op="tflite.FullyConnected" inputs="functional_6/gru_6/strided_slice_2 functional_6/gru_6/gru_cell/MatMul -" outputs="functional_6/gru_6/gru_cell/MatMul1" activation="none" weights_format="default" keepdims="0" asymmetric_inputs="0">
    <result name="functional_6/gru_6/gru_cell/MatMul1" type="float32"/>
  </node>
  <node op="tflite.Split" inputs="arith.constant15 functional_6/gru_6/gru_cell/MatMul1" outputs="functional_6/gru_6/gru_cell/split_1 functional_6/gru_6/gru_cell/split_11 functional_6/gru_6/gru_cell/split_12">
    <result name="functional_6/gru_6/gru_cell/split_1" type="float32"/>
    <result name="functional_6/gru_6/gru_cell/split_11" type="float32"/>
    <result name="functional_6/gru_6/gru_cell/split_12" type="float32"/>
  </node>
  <node op="tflite.Add" inputs="functional_6/gru_6/gru_cell/split_1 functional_6/gru_6/gru_cell/strided_slice" outputs="functional_6/gru_6/gru_cell/add_1" activation="none" power_of_two="1">
    <result name="functional_6/gru_6/gru_cell/add_1" type="float32"/>
  </node>
  <node op="tflite.Sigmoid" inputs="functional_6/gru_6/gru_cell/add_1" outputs="functional_6/gru_6/gru_cell/Sigmoid">
    <result name="functional_6/gru_6/gru_cell/Sigmoid" type="float32"/>
  </node>
  <node op="tflite.Mul" inputs="functional_6/gru_6/gru_cell/Sigmoid functional_6/gru_6/zeros" outputs="functional_6/gru_6/gru_cell/mul_1" activation="none">
    <result name="functional_6/gru_6/gru_cell/mul_1" type="float32"/>
  </node>
  <node op="tflite.Sub" inputs="functional_6/gru_6/gru_cell/sub/x functional_6/gru_6/gru_cell/Sigmoid" outputs="functional_6/gru_6/gru_cell/sub" activation="none" power_of_two="1">
    <result name="functional_6/gru_6/gru_cell/sub" type="float32"/>
  </node>
  <node op="tflite.Add" inputs="functional_6/gru_6/gru_cell/split_11 functional_6/gru_6/gru_cell/strided_slice_1" outputs="functional_6/gru_6/gru_cell/add_2" activation="none" power_of_two="1">
    <result name="functional_6/gru_6/gru_cell/add_2" type="float32"/>
  </node>
  <node op="tflite.Sigmoid" inputs="functional_6/gru_6/gru_cell/add_2" outputs="functional_6/gru_6/gru_cell/Sigmoid_1">
    <result name="functional_6/gru_6/gru_cell/Sigmoid_1" type="float32"/>
  </node>
  <node op="tflite.Mul" inputs="functional_6/gru_6/gru_cell/Sigmoid_1 functional_6/gru_6/gru_cell/strided_slice_2" outputs="functional_6/gru_6/gru_cell/mul" activation="none">
    <result name="functional_6/gru_6/gru_cell/mul" type="float32"/>
  </node>
  <node op="tflite.Add" inputs="functional_6/gru_6/gru_cell/split_12 functional_6/gru_6/gru_cell/mul" outputs="functional_6/gru_6/gru_cell/add_3" activation="none" power_of_two="1">
    <result name="functional_6/gru_6/gru_cell/add_3" type="float32"/>
  </node>
  <node op="tflite.Tanh" inputs="functional_6/gru_6/gru_cell/add_3" outputs="functional_6/gru_6/gru_cell/Tanh">
    <result name="functional_6/gru_6/gru_cell/Tanh" type="float32"/>
  </node>
  <node op="tflite.Mul" inputs="functional_6/gru_6/gru_cell/sub functional_6/gru_6/gru_cell/Tanh" outputs="functional_6/gru_6/gru_cell/mul_2" activation="none">
    <result name="functional_6/gru_6/gru_cell/mul_2" type="float32"/>
  </node>
  <node op="tflite.Add" inputs="functional_6/gru_6/gru_cell/mul_1 functional_6/gru_6/gru_cell/mul_2" outputs="functional_6/gru_6/gru_cell/add_4" activation="none" power_of_two="1">
    <result name="functional_6/gru_6/gru_cell/add_4" type="float32"/>
  </node>
  <node op="tflite.ZerosLike" inputs="functional_6/gru_6/gru_cell/add_4" outputs="functional_6/gru_6/zeros_like">
    <result name="functional_6/gru_6/zeros_like" type="float32"/>
  </node>
  <node op="tflite.While" inputs="arith.constant16 arith.constant16 functional_6/gru_6/TensorArrayV2_1 functional_6/gru_6/zeros_like functional_6/gru_6/zeros functional_6/gru_6/transpose_1 functional_6/gru_6/transpose" outputs="functional_6/gru_6/while functional_6/gru_6/while1 functional_6/gru_6/while2 functional_6/gru_6/while3 functional_6/gru_6/while4 functional_6/gru_6/while5 functional_6/gru_6/while6">
    <graph as="condition" name="condition">
      <input name="functional_6/gru_6/while_cond_arg0" type="int32"/>
      <input name="functional_6/gru_6/while_cond_arg1" type="int32"/>
      <input name="functional_6/gru_6/while_cond_arg2"/>
      <input name="functional_6/gru_6/while_cond_arg3" type="float32"/>
      <input name="functional_6/gru_6/while_cond_arg4" type="float32"/>
      <input name="functional_6/gru_6/while_cond_arg5" type="bool"/>
      <input name="functional_6/gru_6/while_cond_arg6" type="float32"/>
      <constant name="arith.constant19" type="int32" shape="">7</constant>
      <node op="tflite.Less" inputs="functional_6/gru_6/while_cond_arg0 arith.constant19" outputs="functional_6/gru_6/while/Less_1">
        <result name="functional_6/gru_6/while/Less_1" type="bool"/>
      </node>
      <node op="tflite.Less" inputs="functional_6/gru_6/while_cond_arg1 arith.constant19" outputs="functional_6/gru_6/while/Less">
        <result name="functional_6/gru_6/while/Less" type="bool"/>
      </node>
      <node op="tflite.And" inputs="functional_6/gru_6/while/Less_1 functional_6/gru_6/while/Less" outputs="functional_6/gru_6/while/LogicalAnd">
        <result name="functional_6/gru_6/while/LogicalAnd" type="bool"/>
      </node>
      <output name="functional_6/gru_6/while/LogicalAnd"/>
    </graph>
    <graph as="body" name="body">
      <input name="functional_6/gru_6/while_body_arg0" type="int32"/>
      <input name="functional_6/gru_6/while_body_arg1" type="int32"/>
      <input name="functional_6/gru_6/while_body_arg2"/>
      <input name="functional_6/gru_6/while_body_arg3" type="float32"/>
      <input name="functional_6/gru_6/while_body_arg4" type="float32"/>
      <input name="functional_6/gru_6/while_body_arg5" type="bool"/>
      <input name="functional_6/gru_6/while_body_arg6" type="float32"/>
      <constant name="arith.constant26" type="int32" shape="">1</constant>
      <parameter name="functional_6/gru_6/gru_cell/MatMul_12" type="float32" shape="12 4">
        0.39832783 0.14929686 -0.0112282485 -0.32466385 -0.17774402 0.15554583 -0.28803396 0.09261224
        0.17070712 -0.3385934 0.035084132 -0.2977651 -0.40085334 -0.6380539 -0.19386284 -0.18541157
        0.17781587 -0.16057703 -0.031025192 -0.45806563 -0.72433674 0.2407837 0.111938156 -0.08598317
        0.20014513 0.033131536 -0.41676596 0.42858377 0.0679188 0.32204816 0.030814666 -0.0016426304
        0.022472098 -0.19619371 0.5797247 0.43152946 -0.11147517 0.359116 -0.3168271 -0.20879333
        0.04534751 0.1103944 0.3111429 -0.0024111606 0.063056886 -0.25207102 -0.39584166 0.36366564
      </parameter>
      <constant name="arith.constant25" type="int32" shape="2">0 0</constant>
      <constant name="arith.constant24" type="int32" shape="2">0 4</constant>
      <constant name="arith.constant23" type="int32" shape="2">1 1</constant>
      <constant name="arith.constant22" type="int32" shape="2">0 8</constant>
      <parameter name="functional_6/gru_6/gru_cell/MatMul2" type="float32" shape="12 3">
        -0.01676035 0.38007575 -0.53043413 -0.6235112 -0.38092718 0.035960972 -0.35344478 0.3342288
        0.11427963 0.46192294 0.36870605 -0.48827982 -0.17630705 -0.23064527 0.5760022 0.2546072
        -0.09130919 -0.11183536 0.28256452 -0.11868662 0.13487667 0.08135152 0.39578182 -0.09206766
        -0.44837004 -0.12994814 -0.3027976 -0.4031037 -0.048703253 0.49518913 -0.3595397 -0.02211535
        0.5502158 0.3823251 0.53567785 -0.5914926
      </parameter>
      <constant name="arith.constant21" type="int32" shape="">-1</constant>
      <constant name="functional_6/gru_6/gru_cell/sub/x1" type="float32" shape="">1</constant>
      <constant name="arith.constant20" type="int32" shape="">0</constant>
      <node op="tflite.Add" inputs="functional_6/gru_6/while_body_arg0 arith.constant26" outputs="functional_6/gru_6/while/add_1" activation="none" power_of_two="1">
        <result name="functional_6/gru_6/while/add_1" type="int32"/>
      </node>
      <node op="tflite.Add" inputs="functional_6/gru_6/while_body_arg1 arith.constant26" outputs="functional_6/gru_6/while/add" activation="none" power_of_two="1">
        <result name="functional_6/gru_6/while/add" type="int32"/>
      </node>
      <node op="tflite.FullyConnected" inputs="functional_6/gru_6/while_body_arg4 functional_6/gru_6/gru_cell/MatMul_12 -" outputs="functional_6/gru_6/while/gru_cell/MatMul_1" activation="none" weights_format="default" keepdims="0" asymmetric_inputs="0">
        <result name="functional_6/gru_6/while/gru_cell/MatMul_1" type="float32"/>
      </node>
      <node op="tflite.StridedSlice" inputs="functional_6/gru_6/while/gru_cell/MatMul_1 arith.constant25 arith.constant24 arith.constant23" outputs="functional_6/gru_6/while/gru_cell/strided_slice" begin_mask="3" end_mask="1" ellipsis_mask="0" new_axis_mask="0" shrink_axis_mask="0" offset="0">
        <result name="functional_6/gru_6/while/gru_cell/strided_slice" type="float32"/>
      </node>
      <node op="tflite.StridedSlice" inputs="functional_6/gru_6/while/gru_cell/MatMul_1 arith.constant24 arith.constant22 arith.constant23" outputs="functional_6/gru_6/while/gru_cell/strided_slice_1" begin_mask="1" end_mask="1" ellipsis_mask="0" new_axis_mask="0" shrink_axis_mask="0" offset="0">
        <result name="functional_6/gru_6/while/gru_cell/strided_slice_1" type="float32"/>
      </node>
      <node op="tflite.StridedSlice" inputs="functional_6/gru_6/while/gru_cell/MatMul_1 arith.constant22 arith.constant25 arith.constant23" outputs="functional_6/gru_6/while/gru_cell/strided_slice_2" begin_mask="1" end_mask="3" ellipsis_mask="0" new_axis_mask="0" shrink_axis_mask="0" offset="0">
        <result name="functional_6/gru_6/while/gru_cell/strided_slice_2" type="float32"/>
      </node>
      <node op="tflite.Gather" inputs="functional_6/gru_6/while_body_arg5 functional_6/gru_6/while_body_arg1" outputs="functional_6/gru_6/while/TensorArrayV2Read_1/TensorListGetItem;" axis="0" batch_dims="0">
        <result name="functional_6/gru_6/while/TensorArrayV2Read_1/TensorListGetItem;" type="bool"/>
      </node>
      <node op="tflite.Gather" inputs="functional_6/gru_6/while_body_arg6 functional_6/gru_6/while_body_arg1" outputs="functional_6/gru_6/while/TensorArrayV2Read/TensorListGetItem;" axis="0" batch_dims="0">
        <result name="functional_6/gru_6/while/TensorArrayV2Read/TensorListGetItem;" type="float32"/>
      </node>
      <node op="tflite.FullyConnected" inputs="functional_6/gru_6/while/TensorArrayV2Read/TensorListGetItem; functional_6/gru_6/gru_cell/MatMul2 -" outputs="functional_6/gru_6/while/gru_cell/MatMul" activation="none" weights_format="default" keepdims="0" asymmetric_inputs="0">
        <result name="functional_6/gru_6/while/gru_cell/MatMul" type="float32"/>
      </node>
      <node op="tflite.Split" inputs="arith.constant21 functional_6/gru_6/while/gru_cell/MatMul" outputs="functional_6/gru_6/while/gru_cell/split_1 functional_6/gru_6/while/gru_cell/split_11 functional_6/gru_6/while/gru_cell/split_12">
        <result name="functional_6/gru_6/while/gru_cell/split_1" type="float32"/>
        <result name="functional_6/gru_6/while/gru_cell/split_11" type="float32"/>
        <result name="functional_6/gru_6/while/gru_cell/split_12" type="float32"/>
      </node>
      <node op="tflite.Add" inputs="functional_6/gru_6/while/gru_cell/split_1 functional_6/gru_6/while/gru_cell/strided_slice" outputs="functional_6/gru_6/while/gru_cell/add_1" activation="none" power_of_two="1">
        <result name="functional_6/gru_6/while/gru_cell/add_1" type="float32"/>
      </node>
      <node op="tflite.Sigmoid" inputs="functional_6/gru_6/while/gru_cell/add_1" outputs="functional_6/gru_6/while/gru_cell/Sigmoid">
        <result name="functional_6/gru_6/while/gru_cell/Sigmoid" type="float32"/>
      </node>
      <node op="tflite.Mul" inputs="functional_6/gru_6/while/gru_cell/Sigmoid functional_6/gru_6/while_body_arg4" outputs="functional_6/gru_6/while/gru_cell/mul_1" activation="none">
        <result name="functional_6/gru_6/while/gru_cell/mul_1" type="float32"/>
      </node>
      <node op="tflite.Sub" inputs="functional_6/gru_6/gru_cell/sub/x1 functional_6/gru_6/while/gru_cell/Sigmoid" outputs="functional_6/gru_6/while/gru_cell/sub" activation="none" power_of_two="1">
        <result name="functional_6/gru_6/while/gru_cell/sub" type="float32"/>
      </node>
      <node op="tflite.Add" inputs="functional_6/gru_6/while/gru_cell/split_11 functional_6/gru_6/while/gru_cell/strided_slice_1" outputs="functional_6/gru_6/while/gru_cell/add_2" activation="none" power_of_two="1">
        <result name="functional_6/gru_6/while/gru_cell/add_2" type="float32"/>
      </node>
      <node op="tflite.Sigmoid" inputs="functional_6/gru_6/while/gru_cell/add_2" outputs="functional_6/gru_6/while/gru_cell/Sigmoid_1">
        <result name="functional_6/gru_6/while/gru_cell/Sigmoid_1" type="float32"/>
      </node>
      <node op="tflite.Mul" inputs="functional_6/gru_6/while/gru_cell/Sigmoid_1 functional_6/gru_6/while/gru_cell/strided_slice_2" outputs="functional_6/gru_6/while/gru_cell/mul" activation="none">
        <result name="functional_6/gru_6/while/gru_cell/mul" type="float32"/>
      </node>
      <node op="tflite.Add" inputs="functional_6/gru_6/while/gru_cell/split_12 functional_6/gru_6/while/gru_cell/mul" outputs="functional_6/gru_6/while/gru_cell/add_3" activation="none" power_of_two="1">
        <result name="functional_6/gru_6/while/gru_cell/add_3" type="float32"/>
      </node>
      <node op="tflite.Tanh" inputs="functional_6/gru_6/while/gru_cell/add_3" outputs="functional_6/gru_6/while/gru_cell/Tanh">
        <result name="functional_6/gru_6/while/gru_cell/Tanh" type="float32"/>
      </node>
      <node op="tflite.Mul" inputs="functional_6/gru_6/while/gru_cell/sub functional_6/gru_6/while/gru_cell/Tanh" outputs="functional_6/gru_6/while/gru_cell/mul_2" activation="none">
        <result name="functional_6/gru_6/while/gru_cell/mul_2" type="float32"/>
      </node>
      <node op="tflite.Add" inputs="functional_6/gru_6/while/gru_cell/mul_1 functional_6/gru_6/while/gru_cell/mul_2" outputs="functional_6/gru_6/while/gru_cell/add_4" activation="none" power_of_two="1">
        <result name="functional_6/gru_6/while/gru_cell/add_4" type="float32"/>
      </node>
      <node op="tflite.Where" inputs="functional_6/gru_6/while/TensorArrayV2Read_1/TensorListGetItem; functional_6/gru_6/while/gru_cell/add_4 functional_6/gru_6/while_body_arg3" outputs="functional_6/gru_6/while/SelectV2">
        <result name="functional_6/gru_6/while/SelectV2" type="float32"/>
      </node>
      <node op="tflite.FlexTensorListSetItem" inputs="functional_6/gru_6/while_body_arg2 arith.constant20 functional_6/gru_6/while/SelectV2" outputs="functional_6/gru_6/while/TensorArrayV2Write/TensorListSetItem"/>
      <node op="tflite.Where" inputs="functional_6/gru_6/while/TensorArrayV2Read_1/TensorListGetItem; functional_6/gru_6/while/gru_cell/add_4 functional_6/gru_6/while_body_arg4" outputs="functional_6/gru_6/while/SelectV2_1">
        <result name="functional_6/gru_6/while/SelectV2_1" type="float32"/>
      </node>
      <output name="functional_6/gru_6/while/add_1"/>
      <output name="functional_6/gru_6/while/add"/>
      <output name="functional_6/gru_6/while/TensorArrayV2Write/TensorListSetItem"/>
      <output name="functional_6/gru_6/while/SelectV2"/>
      <output name="functional_6/gru_6/while/SelectV2_1"/>
      <output name="functional_6/gru_6/while_body_arg5"/>
      <output name="functional_6/gru_6/while_body_arg6"/>
    </graph>
    <result name="functional_6/gru_6/while" type="int32"/>
    <result name="functional_6/gru_6/while1" type="int32"/>
    <result name="functional_6/gru_6/while3" type="float32"/>
    <result name="functional_6/gru_6/while4" type="float32"/>
    <result name="functional_6/gru_6/while5" type="bool"/>
    <result name="functional_6/gru_6/while6" type="float32"/>
  </node>
  <node op="tflite.FlexTensorListStack" inputs="functional_6/gru_6/while2 arith.constant17" outputs="functional_6/gru_6/TensorArrayV2Stack/TensorListStack">
    <result name="functional_6/gru_6/TensorArrayV2Stack/TensorListStack" type="float32"/>
  </node>
  <node op="tflite.StridedSlice" inputs="functional_6/gru_6/TensorArrayV2Stack/TensorListStack arith.constant1 arith.constant arith.constant2" outputs="functional_6/gru_6/strided_slice_3" begin_mask="6" end_mask="6" ellipsis_mask="0" new_axis_mask="0" shrink_axis_mask="1" offset="0">
    <result name="functional_6/gru_6/strided_slice_3" type="float32"/>
  </node>
  <node op="tflite.FullyConnected" inputs="functional_6/gru_6/zeros functional_6/lstm_6/lstm_cell/MatMul_1 -" outputs="functional_6/lstm_6/lstm_cell/MatMul_11" activation="none" weights_format="default" keepdims="0" asymmetric_inputs="0">
    <result name="functional_6/lstm_6/lstm_cell/MatMul_11" type="float32"/>
  </node>
  <node op="tflite.FullyConnected" inputs="functional_6/gru_6/strided_slice_2 functional_6/lstm_6/lstm_cell/MatMul -" outputs="functional_6/lstm_6/lstm_cell/MatMul1" activation="none" weights_format="default" keepdims="0" asymmetric_inputs="0">
    <result name="functional_6/lstm_6/lstm_cell/MatMul1" type="float32"/>
  </node>
  <node op="tflite.Add" inputs="functional_6/lstm_6/lstm_cell/MatMul1 functional_6/lstm_6/lstm_cell/MatMul_11" outputs="functional_6/lstm_6/lstm_cell/Add" activation="none" power_of_two="1">
    <result name="functional_6/lstm_6/lstm_cell/Add" type="float32"/>
  </node>
  <node op="tflite.Add" inputs="functional_6/lstm_6/lstm_cell/Add functional_6/lstm_6/lstm_cell/BiasAdd/ReadVariableOp" outputs="functional_6/lstm_6/lstm_cell/BiasAdd" activation="none" power_of_two="1">
    <result name="functional_6/lstm_6/lstm_cell/BiasAdd" type="float32"/>
  </node>
  <node op="tflite.Split" inputs="arith.constant18 functional_6/lstm_6/lstm_cell/BiasAdd" outputs="functional_6/lstm_6/lstm_cell/split functional_6/lstm_6/lstm_cell/split1 functional_6/lstm_6/lstm_cell/split2 functional_6/lstm_6/lstm_cell/split3">
    <result name="functional_6/lstm_6/lstm_cell/split" type="float32"/>
    <result name="functional_6/lstm_6/lstm_cell/split1" type="float32"/>
    <result name="functional_6/lstm_6/lstm_cell/split2" type="float32"/>
    <result name="functional_6/lstm_6/lstm_cell/split3" type="float32"/>
  </node>
  <node op="tflite.Sigmoid" inputs="functional_6/lstm_6/lstm_cell/split" outputs="functional_6/lstm_6/lstm_cell/Sigmoid">
    <result name="functional_6/lstm_6/lstm_cell/Sigmoid" type="float32"/>
  </node>
  <node op="tflite.Sigmoid" inputs="functional_6/lstm_6/lstm_cell/split1" outputs="functional_6/lstm_6/lstm_cell/Sigmoid_1">
    <result name="functional_6/lstm_6/lstm_cell/Sigmoid_1" type="float32"/>
  </node>
  <node op="tflite.Mul" inputs="functional_6/lstm_6/lstm_cell/Sigmoid_1 functional_6/gru_6/zeros" outputs="functional_6/lstm_6/lstm_cell/mul" activation="none">
    <result name="functional_6/lstm_6/lstm_cell/mul" type="float32"/>
  </node>
  <node op="tflite.Sigmoid" inputs="functional_6/lstm_6/lstm_cell/split3" outputs="functional_6/lstm_6/lstm_cell/Sigmoid_2">
    <result name="functional_6/lstm_6/lstm_cell/Sigmoid_2" type="float32"/>
  </node>
  <node op="tflite.Tanh" inputs="functional_6/lstm_6/lstm_cell/split2" outputs="functional_6/lstm_6/lstm_cell/Tanh">
    <result name="functional_6/lstm_6/lstm_cell/Tanh" type="float32"/>
  </node>
  <node op="tflite.Mul" inputs="functional_6/lstm_6/lstm_cell/Sigmoid functional_6/lstm_6/lstm_cell/Tanh" outputs="functional_6/lstm_6/lstm_cell/mul_1" activation="none">
    <result name="functional_6/lstm_6/lstm_cell/mul_1" type="float32"/>
  </node>
  <node op="tflite.Add" inputs="functional_6/lstm_6/lstm_cell/mul functional_6/lstm_6/lstm_cell/mul_1" outputs="functional_6/lstm_6/lstm_cell/add_1" activation="none" power_of_two="1">
    <result name="functional_6/lstm_6/lstm_cell/add_1" type="float32"/>
  </node>
  <node op="tflite.Tanh" inputs="functional_6/lstm_6/lstm_cell/add_1" outputs="functional_6/lstm_6/lstm_cell/Tanh_1">
    <result name="functional_6/lstm_6/lstm_cell/Tanh_1" type="float32"/>
  </node>
  <node op="tflite.Mul" inputs="functional_6/lstm_6/lstm_cell/Sigmoid_2 functional_6/lstm_6/lstm_cell/Tanh_1" outputs="functional_6/lstm_6/lstm_cell/mul_2" activation="none">
    <result name="functional_6/lstm_6/lstm_cell/mul_2" type="float32"/>
  </node>
  <node op="tflite.ZerosLike" inputs="functional_6/lstm_6/lstm_cell/mul_2" outputs="functional_6/lstm_6/zeros_like">
    <result name="functional_6/lstm_6/zeros_like" type="float32"/>
  </node>
  <node op="tflite.While" inputs="arith.constant16 arith.constant16 functional_6/gru_6/TensorArrayV2_1 functional_6/lstm_6/zeros_like functional_6/gru_6/zeros functional_6/gru_6/zeros functional_6/gru_6/transpose_1 functional_6/gru_6/transpose" outputs="functional_6/lstm_6/while functional_6/lstm_6/while1 functional_6/lstm_6/while2 functional_6/lstm_6/while3 functional_6/lstm_6/while4 functional_6/lstm_6/while5 functional_6/lstm_6/while6 functional_6/lstm_6/while7">
    <graph as="condition" name="condition">
      <input name="functional_6/lstm_6/while_cond_arg0" type="int32"/>
      <input name="functional_6/lstm_6/while_cond_arg1" type="int32"/>
      <input name="functional_6/lstm_6/while_cond_arg2"/>
      <input name="functional_6/lstm_6/while_cond_arg3" type="float32"/>
      <input name="functional_6/lstm_6/while_cond_arg4" type="float32"/>
      <input name="functional_6/lstm_6/while_cond_arg5" type="float32"/>
      <input name="functional_6/lstm_6/while_cond_arg6" type="bool"/>
      <input name="functional_6/lstm_6/while_cond_arg7" type="float32"/>
      <constant name="arith.constant27" type="int32" shape="">7</constant>
      <node op="tflite.Less" inputs="functional_6/lstm_6/while_cond_arg0 arith.constant27" outputs="functional_6/lstm_6/while/Less_1">
        <result name="functional_6/lstm_6/while/Less_1" type="bool"/>
      </node>
      <node op="tflite.Less" inputs="functional_6/lstm_6/while_cond_arg1 arith.constant27" outputs="functional_6/lstm_6/while/Less">
        <result name="functional_6/lstm_6/while/Less" type="bool"/>
      </node>
      <node op="tflite.And" inputs="functional_6/lstm_6/while/Less_1 functional_6/lstm_6/while/Less" outputs="functional_6/lstm_6/while/LogicalAnd">
        <result name="functional_6/lstm_6/while/LogicalAnd" type="bool"/>
      </node>
      <output name="functional_6/lstm_6/while/LogicalAnd"/>
    </graph>
    <graph as="body" name="body">
      <input name="functional_6/lstm_6/while_body_arg0" type="int32"/>
      <input name="functional_6/lstm_6/while_body_arg1" type="int32"/>
      <input name="functional_6/lstm_6/while_body_arg2"/>
      <input name="functional_6/lstm_6/while_body_arg3" type="float32"/>
      <input name="functional_6/lstm_6/while_body_arg4" type="float32"/>
      <input name="functional_6/lstm_6/while_body_arg5" type="float32"/>
      <input name="functional_6/lstm_6/while_body_arg6" type="bool"/>
      <input name="functional_6/lstm_6/while_body_arg7" type="float32"/>
      <constant name="arith.constant29" type="int32" shape="">1</constant>
      <parameter name="functional_6/lstm_6/lstm_cell/MatMul_12" type="float32" shape="16 4">
        0.14621425 -0.23479736 -0.02574329 -0.14303148 -0.028287068 -0.5264587 -0.15830258 0.36399952
        0.2970002 -0.15946427 -0.27410838 0.057767544 -0.28251836 -0.033412963 -0.48042318 -0.20623772
        -0.33016315 0.092925504 -0.30299816 -0.3192543 0.12807132 0.24605355 0.26034304 -0.08613865
        0.14982222 0.51187134 -0.36610687 0.2997223 0.7590215 -0.05359187 -0.15463987 -0.08064465
        0.13060145 0.09484189 -0.042544108 0.0056972895 0.0027588361 0.12147026 0.29562667 -0.15008396
        -0.051771443 -0.24905477 -0.3186758 0.17183138 -0.030370085 0.28103644 -0.10025832 -0.048855275
        0.010209573 -0.3082398 0.029237514 -0.56739074 -0.1962951 0.030703066 0.06300328 0.24078903
        0.0059464485 -0.19802521 0.35837662 0.11055943 -0.16274735 -0.08471246 0.12935458 0.38586202
      </parameter>
      <parameter name="functional_6/lstm_6/lstm_cell/MatMul2" type="float32" shape="16 3">
        -0.2708608 -0.2189016 0.029371798 0.40735513 0.008545101 -0.4835459 0.4927197 0.5196639
        -0.5172987 -0.17618486 -0.2706538 -0.19959435 -0.5265898 -0.4208473 -0.09224662 -0.43793973
        -0.13816091 0.08834416 0.0506348 0.14168441 0.3966791 -0.5434317 0.46948582 0.23946226
        0.33323556 0.23339432 0.3080818 -0.244809 -0.29891387 -0.1475037 0.16514319 0.43206203
        -0.16028926 -0.42320156 -0.26180404 0.36868912 0.13528168 -0.3618188 -0.04576677 -0.16805872
        -0.35311776 -0.12679756 0.032623887 -0.47317934 -0.029041708 -0.470757 0.27068007 0.26931322
      </parameter>
      <parameter name="functional_6/lstm_6/lstm_cell/BiasAdd/ReadVariableOp1" type="float32" shape="16">
        0 0 0 0 1 1 1 1
        0 0 0 0 0 0 0 0
      </parameter>
      <constant name="arith.constant28" type="int32" shape="">0</constant>
      <node op="tflite.Add" inputs="functional_6/lstm_6/while_body_arg0 arith.constant29" outputs="functional_6/lstm_6/while/add_1" activation="none" power_of_two="1">
        <result name="functional_6/lstm_6/while/add_1" type="int32"/>
      </node>
      <node op="tflite.Add" inputs="functional_6/lstm_6/while_body_arg1 arith.constant29" outputs="functional_6/lstm_6/while/add" activation="none" power_of_two="1">
        <result name="functional_6/lstm_6/while/add" type="int32"/>
      </node>
      <node op="tflite.FullyConnected" inputs="functional_6/lstm_6/while_body_arg4 functional_6/lstm_6/lstm_cell/MatMul_12 -" outputs="functional_6/lstm_6/while/lstm_cell/MatMul_1" activation="none" weights_format="default" keepdims="0" asymmetric_inputs="0">
        <result name="functional_6/lstm_6/while/lstm_cell/MatMul_1" type="float32"/>
      </node>
      <node op="tflite.Gather" inputs="functional_6/lstm_6/while_body_arg6 functional_6/lstm_6/while_body_arg1" outputs="functional_6/lstm_6/while/TensorArrayV2Read_1/TensorListGetItem;" axis="0" batch_dims="0">
        <result name="functional_6/lstm_6/while/TensorArrayV2Read_1/TensorListGetItem;" type="bool"/>
      </node>
      <node op="tflite.Gather" inputs="functional_6/lstm_6/while_body_arg7 functional_6/lstm_6/while_body_arg1" outputs="functional_6/lstm_6/while/TensorArrayV2Read/TensorListGetItem;" axis="0" batch_dims="0">
        <result name="functional_6/lstm_6/while/TensorArrayV2Read/TensorListGetItem;" type="float32"/>
      </node>
      <node op="tflite.FullyConnected" inputs="functional_6/lstm_6/while/TensorArrayV2Read/TensorListGetItem; functional_6/lstm_6/lstm_cell/MatMul2 -" outputs="functional_6/lstm_6/while/lstm_cell/MatMul" activation="none" weights_format="default" keepdims="0" asymmetric_inputs="0">
        <result name="functional_6/lstm_6/while/lstm_cell/MatMul" type="float32"/>
      </node>
      <node op="tflite.Add" inputs="functional_6/lstm_6/while/lstm_cell/MatMul functional_6/lstm_6/while/lstm_cell/MatMul_1" outputs="functional_6/lstm_6/while/lstm_cell/Add" activation="none" power_of_two="1">
        <result name="functional_6/lstm_6/while/lstm_cell/Add" type="float32"/>
      </node>
      <node op="tflite.Add" inputs="functional_6/lstm_6/while/lstm_cell/Add functional_6/lstm_6/lstm_cell/BiasAdd/ReadVariableOp1" outputs="functional_6/lstm_6/while/lstm_cell/BiasAdd" activation="none" power_of_two="1">
        <result name="functional_6/lstm_6/while/lstm_cell/BiasAdd" type="float32"/>
      </node>
      <node op="tflite.Split" inputs="arith.constant29 functional_6/lstm_6/while/lstm_cell/BiasAdd" outputs="functional_6/lstm_6/while/lstm_cell/split functional_6/lstm_6/while/lstm_cell/split1 functional_6/lstm_6/while/lstm_cell/split2 functional_6/lstm_6/while/lstm_cell/split3">
        <result name="functional_6/lstm_6/while/lstm_cell/split" type="float32"/>
        <result name="functional_6/lstm_6/while/lstm_cell/split1" type="float32"/>
        <result name="functional_6/lstm_6/while/lstm_cell/split2" type="float32"/>
        <result name="functional_6/lstm_6/while/lstm_cell/split3" type="float32"/>
      </node>
      <node op="tflite.Sigmoid" inputs="functional_6/lstm_6/while/lstm_cell/split" outputs="functional_6/lstm_6/while/lstm_cell/Sigmoid">
        <result name="functional_6/lstm_6/while/lstm_cell/Sigmoid" type="float32"/>
      </node>
      <node op="tflite.Sigmoid" inputs="functional_6/lstm_6/while/lstm_cell/split1" outputs="functional_6/lstm_6/while/lstm_cell/Sigmoid_1">
        <result name="functional_6/lstm_6/while/lstm_cell/Sigmoid_1" type="float32"/>
      </node>
      <node op="tflite.Mul" inputs="functional_6/lstm_6/while/lstm_cell/Sigmoid_1 functional_6/lstm_6/while_body_arg5" outputs="functional_6/lstm_6/while/lstm_cell/mul" activation="none">
        <result name="functional_6/lstm_6/while/lstm_cell/mul" type="float32"/>
      </node>
      <node op="tflite.Sigmoid" inputs="functional_6/lstm_6/while/lstm_cell/split3" outputs="functional_6/lstm_6/while/lstm_cell/Sigmoid_2">
        <result name="functional_6/lstm_6/while/lstm_cell/Sigmoid_2" type="float32"/>
      </node>
      <node op="tflite.Tanh" inputs="functional_6/lstm_6/while/lstm_cell/split2" outputs="functional_6/lstm_6/while/lstm_cell/Tanh">
        <result name="functional_6/lstm_6/while/lstm_cell/Tanh" type="float32"/>
      </node>
      <node op="tflite.Mul" inputs="functional_6/lstm_6/while/lstm_cell/Sigmoid functional_6/lstm_6/while/lstm_cell/Tanh" outputs="functional_6/lstm_6/while/lstm_cell/mul_1" activation="none">
        <result name="functional_6/lstm_6/while/lstm_cell/mul_1" type="float32"/>
      </node>
      <node op="tflite.Add" inputs="functional_6/lstm_6/while/lstm_cell/mul functional_6/lstm_6/while/lstm_cell/mul_1" outputs="functional_6/lstm_6/while/lstm_cell/add_1" activation="none" power_of_two="1">
        <result name="functional_6/lstm_6/while/lstm_cell/add_1" type="float32"/>
      </node>
      <node op="tflite.Where" inputs="functional_6/lstm_6/while/TensorArrayV2Read_1/TensorListGetItem; functional_6/lstm_6/while/lstm_cell/add_1 functional_6/lstm_6/while_body_arg5" outputs="functional_6/lstm_6/while/SelectV2_2">
        <result name="functional_6/lstm_6/while/SelectV2_2" type="float32"/>
      </node>
      <node op="tflite.Tanh" inputs="functional_6/lstm_6/while/lstm_cell/add_1" outputs="functional_6/lstm_6/while/lstm_cell/Tanh_1">
        <result name="functional_6/lstm_6/while/lstm_cell/Tanh_1" type="float32"/>
      </node>
      <node op="tflite.Mul" inputs="functional_6/lstm_6/while/lstm_cell/Sigmoid_2 functional_6/lstm_6/while/lstm_cell/Tanh_1" outputs="functional_6/lstm_6/while/lstm_cell/mul_2" activation="none">
        <result name="functional_6/lstm_6/while/lstm_cell/mul_2" type="float32"/>
      </node>
      <node op="tflite.Where" inputs="functional_6/lstm_6/while/TensorArrayV2Read_1/TensorListGetItem; functional_6/lstm_6/while/lstm_cell/mul_2 functional_6/lstm_6/while_body_arg3" outputs="functional_6/lstm_6/while/SelectV2">
        <result name="functional_6/lstm_6/while/SelectV2" type="float32"/>
      </node>
      <node op="tflite.FlexTensorListSetItem" inputs="functional_6/lstm_6/while_body_arg2 arith.constant28 functional_6/lstm_6/while/SelectV2" outputs="functional_6/lstm_6/while/TensorArrayV2Write/TensorListSetItem"/>
      <node op="tflite.Where" inputs="functional_6/lstm_6/while/TensorArrayV2Read_1/TensorListGetItem; functional_6/lstm_6/while/lstm_cell/mul_2 functional_6/lstm_6/while_body_arg4" outputs="functional_6/lstm_6/while/SelectV2_1">
        <result name="functional_6/lstm_6/while/SelectV2_1" type="float32"/>
      </node>
      <output name="functional_6/lstm_6/while/add_1"/>
      <output name="functional_6/lstm_6/while/add"/>
      <output name="functional_6/lstm_6/while/TensorArrayV2Write/TensorListSetItem"/>
      <output name="functional_6/lstm_6/while/SelectV2"/>
      <output name="functional_6/lstm_6/while/SelectV2_1"/>
      <output name="functional_6/lstm_6/while/SelectV2_2"/>
      <output name="functional_6/lstm_6/while_body_arg6"/>
      <output name="functional_6/lstm_6/while_body_arg7"/>
    </graph>
    <result name="functional_6/lstm_6/while" type="int32"/>
    <result name="functional_6/lstm_6/while1" type="int32"/>
    <result name="functional_6/lstm_6/while3" type="float32"/>
    <result name="functional_6/lstm_6/while4" type="float32"/>
    <result name="functional_6/lstm_6/while5" type="float32"/>
    <result name="functional_6/lstm_6/while6" type="bool"/>
    <result name="functional_6/lstm_6/while7" type="float32"/>
  </node>
  <node op="tflite.FlexTensorListStack" inputs="functional_6/lstm_6/while2 arith.constant17" outputs="functional_6/lstm_6/TensorArrayV2Stack/TensorListStack">
    <result name="functional_6/lstm_6/TensorArrayV2Stack/TensorListStack" type="float32"/>
  </node>
  <node op="tflite.StridedSlice" inputs="functional_6/lstm_6/TensorArrayV2Stack/TensorListStack arith.constant1 arith.constant arith.constant2" outputs="functional_6/lstm_6/strided_slice_3" begin_mask="6" end_mask="6" ellipsis_mask="0" new_axis_mask="0" shrink_axis_mask="1" offset="0">
    <result name="functional_6/lstm_6/strided_slice_3" type="float32"/>
  </node>
  <node op="tflite.FullyConnected" inputs="functional_6/gru_6/zeros functional_6/simple_rnn_6/simple_rnn_cell/MatMul_1 -" outputs="functional_6/simple_rnn_6/simple_rnn_cell/MatMul_11" activation="none" weights_format="default" keepdims="0" asymmetric_inputs="0">
    <result name="functional_6/simple_rnn_6/simple_rnn_cell/MatMul_11" type="float32"/>
  </node>
  <node op="tflite.FullyConnected" inputs="functional_6/gru_6/strided_slice_2 functional_6/simple_rnn_6/simple_rnn_cell/MatMul -" outputs="functional_6/simple_rnn_6/simple_rnn_cell/MatMul1" activation="none" weights_format="default" keepdims="0" asymmetric_inputs="0">
    <result name="functional_6/simple_rnn_6/simple_rnn_cell/MatMul1" type="float32"/>
  </node>
  <node op="tflite.Add" inputs="functional_6/simple_rnn_6/simple_rnn_cell/MatMul1 functional_6/simple_rnn_6/simple_rnn_cell/MatMul_11" outputs="functional_6/simple_rnn_6/simple_rnn_cell/add" activation="none" power_of_two="1">
    <result name="functional_6/simple_rnn_6/simple_rnn_cell/add" type="float32"/>
  </node>
  <node op="tflite.Tanh" inputs="functional_6/simple_rnn_6/simple_rnn_cell/add" outputs="functional_6/simple_rnn_6/simple_rnn_cell/Tanh">
    <result name="functional_6/simple_rnn_6/simple_rnn_cell/Tanh" type="float32"/>
  </node>
  <node op="tflite.ZerosLike" inputs="functional_6/simple_rnn_6/simple_rnn_cell/Tanh" outputs="functional_6/simple_rnn_6/zeros_like">
    <result name="functional_6/simple_rnn_6/zeros_like" type="float32"/>
  </node>
  <node op="tflite.While" inputs="arith.constant16 arith.constant16 functional_6/gru_6/TensorArrayV2_1 functional_6/simple_rnn_6/zeros_like functional_6/gru_6/zeros functional_6/gru_6/transpose_1 functional_6/gru_6/transpose" outputs="functional_6/simple_rnn_6/while functional_6/simple_rnn_6/while1 functional_6/simple_rnn_6/while2 functional_6/simple_rnn_6/while3 functional_6/simple_rnn_6/while4 functional_6/simple_rnn_6/while5 functional_6/simple_rnn_6/while6">
    <graph as="condition" name="condition">
      <input name="functional_6/simple_rnn_6/while_cond_arg0" type="int32"/>
      <input name="functional_6/simple_rnn_6/while_cond_arg1" type="int32"/>
      <input name="functional_6/simple_rnn_6/while_cond_arg2"/>
      <input name="functional_6/simple_rnn_6/while_cond_arg3" type="float32"/>
      <input name="functional_6/simple_rnn_6/while_cond_arg4" type="float32"/>
      <input name="functional_6/simple_rnn_6/while_cond_arg5" type="bool"/>
      <input name="functional_6/simple_rnn_6/while_cond_arg6" type="float32"/>
      <constant name="arith.constant30" type="int32" shape="">7</constant>
      <node op="tflite.Less" inputs="functional_6/simple_rnn_6/while_cond_arg0 arith.constant30" outputs="functional_6/simple_rnn_6/while/Less_1">
        <result name="functional_6/simple_rnn_6/while/Less_1" type="bool"/>
      </node>
      <node op="tflite.Less" inputs="functional_6/simple_rnn_6/while_cond_arg1 arith.constant30" outputs="functional_6/simple_rnn_6/while/Less">
        <result name="functional_6/simple_rnn_6/while/Less" type="bool"/>
      </node>
      <node op="tflite.And" inputs="functional_6/simple_rnn_6/while/Less_1 functional_6/simple_rnn_6/while/Less" outputs="functional_6/simple_rnn_6/while/LogicalAnd">
        <result name="functional_6/simple_rnn_6/while/LogicalAnd" type="bool"/>
      </node>
      <output name="functional_6/simple_rnn_6/while/LogicalAnd"/>
    </graph>
    <graph as="body" name="body">
      <input name="functional_6/simple_rnn_6/while_body_arg0" type="int32"/>
      <input name="functional_6/simple_rnn_6/while_body_arg1" type="int32"/>
      <input name="functional_6/simple_rnn_6/while_body_arg2"/>
      <input name="functional_6/simple_rnn_6/while_body_arg3" type="float32"/>
      <input name="functional_6/simple_rnn_6/while_body_arg4" type="float32"/>
      <input name="functional_6/simple_rnn_6/while_body_arg5" type="bool"/>
      <input name="functional_6/simple_rnn_6/while_body_arg6" type="float32"/>
      <constant name="arith.constant32" type="int32" shape="">1</constant>
      <parameter name="functional_6/simple_rnn_6/simple_rnn_cell/MatMul_12" type="float32" shape="4 4">
        0.7775736 0.41625538 -0.41488087 0.22357267 -0.6059456 0.5018587 -0.36322635 0.4990334
        0.0791438 0.6058974 0.7892258 0.061217405 0.14814039 -0.45580447 0.2703023 0.83500504
      </parameter>
      <parameter name="functional_6/simple_rnn_6/simple_rnn_cell/MatMul2" type="float32" shape="4 3">
        -0.8476827 -0.18840265 -0.33085495 0.013448596 -0.30633748 -0.5346378 -0.11333698 -0.6738162
        0.06886929 0.591769 0.2876948 0.5880158
      </parameter>
      <constant name="arith.constant31" type="int32" shape="">0</constant>
      <node op="tflite.Add" inputs="functional_6/simple_rnn_6/while_body_arg0 arith.constant32" outputs="functional_6/simple_rnn_6/while/add_1" activation="none" power_of_two="1">
        <result name="functional_6/simple_rnn_6/while/add_1" type="int32"/>
      </node>
      <node op="tflite.Add" inputs="functional_6/simple_rnn_6/while_body_arg1 arith.constant32" outputs="functional_6/simple_rnn_6/while/add" activation="none" power_of_two="1">
        <result name="functional_6/simple_rnn_6/while/add" type="int32"/>
      </node>
      <node op="tflite.FullyConnected" inputs="functional_6/simple_rnn_6/while_body_arg4 functional_6/simple_rnn_6/simple_rnn_cell/MatMul_12 -" outputs="functional_6/simple_rnn_6/while/simple_rnn_cell/MatMul_1" activation="none" weights_format="default" keepdims="0" asymmetric_inputs="0">
        <result name="functional_6/simple_rnn_6/while/simple_rnn_cell/MatMul_1" type="float32"/>
      </node>
      <node op="tflite.Gather" inputs="functional_6/simple_rnn_6/while_body_arg5 functional_6/simple_rnn_6/while_body_arg1" outputs="functional_6/simple_rnn_6/while/TensorArrayV2Read_1/TensorListGetItem;" axis="0" batch_dims="0">
        <result name="functional_6/simple_rnn_6/while/TensorArrayV2Read_1/TensorListGetItem;" type="bool"/>
      </node>
      <node op="tflite.Gather" inputs="functional_6/simple_rnn_6/while_body_arg6 functional_6/simple_rnn_6/while_body_arg1" outputs="functional_6/simple_rnn_6/while/TensorArrayV2Read/TensorListGetItem;" axis="0" batch_dims="0">
        <result name="functional_6/simple_rnn_6/while/TensorArrayV2Read/TensorListGetItem;" type="float32"/>
      </node>
      <node op="tflite.FullyConnected" inputs="functional_6/simple_rnn_6/while/TensorArrayV2Read/TensorListGetItem; functional_6/simple_rnn_6/simple_rnn_cell/MatMul2 -" outputs="functional_6/simple_rnn_6/while/simple_rnn_cell/MatMul" activation="none" weights_format="default" keepdims="0" asymmetric_inputs="0">
        <result name="functional_6/simple_rnn_6/while/simple_rnn_cell/MatMul" type="float32"/>
      </node>
      <node op="tflite.Add" inputs="functional_6/simple_rnn_6/while/simple_rnn_cell/MatMul functional_6/simple_rnn_6/while/simple_rnn_cell/MatMul_1" outputs="functional_6/simple_rnn_6/while/simple_rnn_cell/add" activation="none" power_of_two="1">
        <result name="functional_6/simple_rnn_6/while/simple_rnn_cell/add" type="float32"/>
      </node>
      <node op="tflite.Tanh" inputs="functional_6/simple_rnn_6/while/simple_rnn_cell/add" outputs="functional_6/simple_rnn_6/while/simple_rnn_cell/Tanh">
        <result name="functional_6/simple_rnn_6/while/simple_rnn_cell/Tanh" type="float32"/>
      </node>
      <node op="tflite.Where" inputs="functional_6/simple_rnn_6/while/TensorArrayV2Read_1/TensorListGetItem; functional_6/simple_rnn_6/while/simple_rnn_cell/Tanh functional_6/simple_rnn_6/while_body_arg3" outputs="functional_6/simple_rnn_6/while/SelectV2">
        <result name="functional_6/simple_rnn_6/while/SelectV2" type="float32"/>
      </node>
      <node op="tflite.FlexTensorListSetItem" inputs="functional_6/simple_rnn_6/while_body_arg2 arith.constant31 functional_6/simple_rnn_6/while/SelectV2" outputs="functional_6/simple_rnn_6/while/TensorArrayV2Write/TensorListSetItem"/>
      <node op="tflite.Where" inputs="functional_6/simple_rnn_6/while/TensorArrayV2Read_1/TensorListGetItem; functional_6/simple_rnn_6/while/simple_rnn_cell/Tanh functional_6/simple_rnn_6/while_body_arg4" outputs="functional_6/simple_rnn_6/while/SelectV2_1">
        <result name="functional_6/simple_rnn_6/while/SelectV2_1" type="float32"/>
      </node>
      <output name="functional_6/simple_rnn_6/while/add_1"/>
      <output name="functional_6/simple_rnn_6/while/add"/>
      <output name="functional_6/simple_rnn_6/while/TensorArrayV2Write/TensorListSetItem"/>
      <output name="functional_6/simple_rnn_6/while/SelectV2"/>
      <output name="functional_6/simple_rnn_6/while/SelectV2_1"/>
      <output name="functional_6/simple_rnn_6/while_body_arg5"/>
      <output name="functional_6/simple_rnn_6/while_body_arg6"/>
    </graph>
    <result name="functional_6/simple_rnn_6/while" type="int32"/>
    <result name="functional_6/simple_rnn_6/while1" type="int32"/>
    <result name="functional_6/simple_rnn_6/while3" type="float32"/>
    <result name="functional_6/simple_rnn_6/while4" type="float32"/>
    <result name="functional_6/simple_rnn_6/while5" type="bool"/>
    <result name="functional_6/simple_rnn_6/while6" type="float32"/>
  </node>
  <node op="tflite.FlexTensorListStack" inputs="functional_6/simple_rnn_6/while2 arith.constant17" outputs="functional_6/simple_rnn_6/TensorArrayV2Stack/TensorListStack">
    <result name="functional_6/simple_rnn_6/TensorArrayV2Stack/TensorListStack" type="float32"/>
  </node>
  <node op="tflite.StridedSlice" inputs="functional_6/simple_rnn_6/TensorArrayV2Stack/TensorListStack arith.constant1 arith.constant arith.constant2" outputs="functional_6/simple_rnn_6/strided_slice_3" begin_mask="6" end_mask="6" ellipsis_mask="0" new_axis_mask="0" shrink_axis_mask="1" offset="0">
    <result name="functional_6/simple_rnn_6/strided_slice_3" type="float32"/>
  </node>
  <node op="tflite.Concat" inputs="functional_6/lstm_6/strided_slice_3 functional_6/gru_6/strided_slice_3 functional_6/simple_rnn_6/strided_slice_3" outputs="functional_6/concatenate_6/concat" axis="-1" activation="none">
    <result name="functional_6/concatenate_6/concat" type="float32"/>
  </node>
  <node op="tflite.FullyConnected" inputs="functional_6/concatenate_6/concat functional_6/dense_6/MatMul -" outputs="y0" activation="none" weights_format="default" keepdims="0" asymmetric_inputs="0">
    <result name="y0" type="float32"/>
  </node>
  <output name="y0"/>
  <!-- input x0 [2 7 3]: 0.8584807 1.9948778 -0.36339653 -0.9219306 1.8192884 0.37996683 -0.2639475 -2.1307495 1.0622123 0.8500254 -0.722121 0.39808246 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.65682346 0.49748105 1.0884827 0.0 0.0 0.0 0.16439813 -1.5956799 0.25448862 -1.7223248 0.18875217 2.858598 -1.771945 0.10726752 0.20423774 -->
  <!-- output y0 [2 5]: 0.097446 -0.047054 0.23528 0.028837 0.11875 -0.22151 0.11029 0.4419 -0.16967 -0.6346 -->
  <!-- input x0 [2 7 3]: -0.04543323 0.60532665 -1.3968518 1.6078972 0.50383514 0.69100714 -0.07464868 0.8308333 -1.3624586 0.91471726 -0.6039288 0.35772783 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 -1.2966433 -1.9172807 0.2533994 0.0 0.0 0.0 -2.0417478 0.47704884 -0.3112282 1.7400813 -1.2443734 -1.101964 0.35174355 -1.8569194 -0.7914556 -->
  <!-- output y0 [2 5]: 0.38725 -0.21233 -0.21986 0.18767 -0.03902 0.75579 -1.1168 -0.62537 -0.47179 0.081023 -->
</graph>
