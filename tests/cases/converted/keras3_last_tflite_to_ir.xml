<?xml version="1.0" encoding="UTF-8"?>
<graph name="TensorFlow_Lite_Frontend_IR" version="1" opset="27">
  <input name="x0" type="float32" shape="2 7 3"/>
  <constant name="Constant_12735" type="int32" shape="">-1</constant>
  <constant name="functional_1/lstm_1/while/LogicalAnd" type="bool" shape="">1</constant>
  <constant name="arith.constant6" type="int32" shape="">0</constant>
  <parameter name="arith.constant4" type="float32" shape="2 4">0 0 0 0 0 0 0 0</parameter>
  <constant name="arith.constant5" type="int32" shape="3">1 0 2</constant>
  <constant name="arith.constant2" type="int32" shape="3">-1 0 0</constant>
  <constant name="arith.constant1" type="int32" shape="3">0 2 4</constant>
  <constant name="arith.constant" type="int32" shape="3">1 1 1</constant>
  <constant name="Constant_12651" type="int32" shape="">-1</constant>
  <constant name="functional_1/gru_1/while/LogicalAnd" type="bool" shape="">1</constant>
  <constant name="Constant_12807" type="int32" shape="">-1</constant>
  <constant name="functional_1/simple_rnn_1/while/LogicalAnd" type="bool" shape="">1</constant>
  <parameter name="functional_1/dense_1/MatMul1" type="float32" shape="5 12">
    0.16821545 0.37566167 -0.20079914 0.38259012 0.13513333 -0.4929467 -0.49338296 -0.03647983
    0.0147589445 0.40406054 0.12737745 0.4956385 0.14777046 -0.16916955 -0.09836197 0.5566082
    -0.5048357 0.106642365 0.40612614 0.34757173 -0.19584775 -0.25105646 -0.4073118 0.3778836
    -0.41502577 -0.58766425 0.50706136 -0.36987108 0.1514939 -0.43254882 0.12764317 -0.20878673
    0.5281104 -0.31188324 -0.06718618 0.2654065 0.4586283 -0.27270582 -0.13092458 0.48477435
    -0.46921578 0.081516385 -0.29651383 0.018786788 -0.23801467 0.05590117 -0.30818936 0.38429487
    -0.52218664 -0.51812184 -0.45175517 -0.52479035 -0.5742992 0.07078165 0.5654179 0.4928646
    -0.58663666 -0.5613413 0.2957161 -0.59304637
  </parameter>
  <node op="openvino.Transpose" name="0" inputs="x0 arith.constant5" outputs="functional_1/gru_1/transpose"/>
  <node op="openvino.Loop" name="3" opset="5" inputs="Constant_12735 functional_1/lstm_1/while/LogicalAnd arith.constant6 arith.constant6 arith.constant4 arith.constant4 functional_1/gru_1/transpose" outputs="functional_1/lstm_1/while2" condition="5" sources="2 3 4 5 6" results="2" back_edges="0 1 3 4 -1" input_slices="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0" output_slices="0 0 0 0 0">
    <graph as="body" name="body">
      <input name="functional_1/lstm_1/while_body_arg0"/>
      <input name="functional_1/lstm_1/while_body_arg1"/>
      <input name="functional_1/lstm_1/while_body_arg3"/>
      <input name="functional_1/lstm_1/while_body_arg4"/>
      <input name="functional_1/lstm_1/while_body_arg5"/>
      <constant name="arith.constant14" type="int32" shape="">1</constant>
      <constant name="arith.constant13" type="int32" shape="">7</constant>
      <constant name="Constant_12693" type="int32" shape="">0</constant>
      <constant name="Concat_13448" type="int64" shape="2">-1 3</constant>
      <parameter name="functional_1/lstm_1/while/lstm_cell/MatMul" type="float32" shape="16 3">
        -0.2708608 -0.2189016 0.029371798 0.40735513 0.008545101 -0.4835459 0.4927197 0.5196639
        -0.5172987 -0.17618486 -0.2706538 -0.19959435 -0.5265898 -0.4208473 -0.09224662 -0.43793973
        -0.13816091 0.08834416 0.0506348 0.14168441 0.3966791 -0.5434317 0.46948582 0.23946226
        0.33323556 0.23339432 0.3080818 -0.244809 -0.29891387 -0.1475037 0.16514319 0.43206203
        -0.16028926 -0.42320156 -0.26180404 0.36868912 0.13528168 -0.3618188 -0.04576677 -0.16805872
        -0.35311776 -0.12679756 0.032623887 -0.47317934 -0.029041708 -0.470757 0.27068007 0.26931322
      </parameter>
      <parameter name="functional_1/lstm_1/while/lstm_cell/MatMul_1" type="float32" shape="16 4">
        0.14621425 -0.23479736 -0.02574329 -0.14303148 -0.028287068 -0.5264587 -0.15830258 0.36399952
        0.2970002 -0.15946427 -0.27410838 0.057767544 -0.28251836 -0.033412963 -0.48042318 -0.20623772
        -0.33016315 0.092925504 -0.30299816 -0.3192543 0.12807132 0.24605355 0.26034304 -0.08613865
        0.14982222 0.51187134 -0.36610687 0.2997223 0.7590215 -0.05359187 -0.15463987 -0.08064465
        0.13060145 0.09484189 -0.042544108 0.0056972895 0.0027588361 0.12147026 0.29562667 -0.15008396
        -0.051771443 -0.24905477 -0.3186758 0.17183138 -0.030370085 0.28103644 -0.10025832 -0.048855275
        0.010209573 -0.3082398 0.029237514 -0.56739074 -0.1962951 0.030703066 0.06300328 0.24078903
        0.0059464485 -0.19802521 0.35837662 0.11055943 -0.16274735 -0.08471246 0.12935458 0.38586202
      </parameter>
      <parameter name="Constant_15906" type="float32" shape="1 16">
        0 0 0 0 1 1 1 1
        0 0 0 0 0 0 0 0
      </parameter>
      <constant name="functional_1/lstm_1/while/TensorArrayV2Write/TensorListSetItem" type="int32" shape="3">1 2 4</constant>
      <node op="openvino.Add" name="0_1" inputs="functional_1/lstm_1/while_body_arg0 arith.constant14" outputs="functional_1/lstm_1/while/add_1" auto_broadcast="numpy"/>
      <node op="openvino.Less" name="0_2" inputs="functional_1/lstm_1/while/add_1 arith.constant13" outputs="functional_1/lstm_1/while/Less_1" auto_broadcast="numpy"/>
      <node op="openvino.Add" name="1" inputs="functional_1/lstm_1/while_body_arg1 arith.constant14" outputs="functional_1/lstm_1/while/add" auto_broadcast="numpy"/>
      <node op="openvino.Less" name="1_1" inputs="functional_1/lstm_1/while/add arith.constant13" outputs="functional_1/lstm_1/while/Less" auto_broadcast="numpy"/>
      <node op="openvino.And" name="2_1" inputs="functional_1/lstm_1/while/Less_1 functional_1/lstm_1/while/Less" outputs="functional_1/lstm_1/while/LogicalAnd_1" auto_broadcast="numpy"/>
      <node op="openvino.Gather" name="3_1" opset="8" inputs="functional_1/lstm_1/while_body_arg5 functional_1/lstm_1/while_body_arg1 Constant_12693" outputs="functional_1/lstm_1/while/TensorArrayV2Read/TensorListGetItem" batch_dims="0"/>
      <node op="openvino.Reshape" name="Reshape_12703" inputs="functional_1/lstm_1/while/TensorArrayV2Read/TensorListGetItem Concat_13448" outputs="Reshape_12703" special_zero="0"/>
      <node op="openvino.MatMul" name="4" inputs="Reshape_12703 functional_1/lstm_1/while/lstm_cell/MatMul" outputs="functional_1/lstm_1/while/lstm_cell/MatMul1" transA="0" transB="1"/>
      <node op="openvino.MatMul" name="2_2" inputs="functional_1/lstm_1/while_body_arg3 functional_1/lstm_1/while/lstm_cell/MatMul_1" outputs="functional_1/lstm_1/while/lstm_cell/MatMul_11" transA="0" transB="1"/>
      <node op="openvino.Add" name="5" inputs="functional_1/lstm_1/while/lstm_cell/MatMul1 functional_1/lstm_1/while/lstm_cell/MatMul_11" outputs="functional_1/lstm_1/while/lstm_cell/Add" auto_broadcast="numpy"/>
      <node op="openvino.Add" name="6" inputs="functional_1/lstm_1/while/lstm_cell/Add Constant_15906" outputs="functional_1/lstm_1/while/lstm_cell/BiasAdd" auto_broadcast="numpy"/>
      <node op="openvino.Split" name="7" inputs="functional_1/lstm_1/while/lstm_cell/BiasAdd arith.constant14" outputs="functional_1/lstm_1/while/lstm_cell/split functional_1/lstm_1/while/lstm_cell/split1 functional_1/lstm_1/while/lstm_cell/split2 functional_1/lstm_1/while/lstm_cell/split3" num_splits="4"/>
      <node op="openvino.Sigmoid" name="9" inputs="functional_1/lstm_1/while/lstm_cell/split1" outputs="functional_1/lstm_1/while/lstm_cell/Sigmoid_1"/>
      <node op="openvino.Mul" name="10" inputs="functional_1/lstm_1/while/lstm_cell/Sigmoid_1 functional_1/lstm_1/while_body_arg4" outputs="functional_1/lstm_1/while/lstm_cell/mul" auto_broadcast="numpy"/>
      <node op="openvino.Sigmoid" name="8" inputs="functional_1/lstm_1/while/lstm_cell/split" outputs="functional_1/lstm_1/while/lstm_cell/Sigmoid"/>
      <node op="openvino.Tanh" name="12" inputs="functional_1/lstm_1/while/lstm_cell/split2" outputs="functional_1/lstm_1/while/lstm_cell/Tanh"/>
      <node op="openvino.Mul" name="13" inputs="functional_1/lstm_1/while/lstm_cell/Sigmoid functional_1/lstm_1/while/lstm_cell/Tanh" outputs="functional_1/lstm_1/while/lstm_cell/mul_1" auto_broadcast="numpy"/>
      <node op="openvino.Add" name="14" inputs="functional_1/lstm_1/while/lstm_cell/mul functional_1/lstm_1/while/lstm_cell/mul_1" outputs="functional_1/lstm_1/while/lstm_cell/add_1" auto_broadcast="numpy"/>
      <node op="openvino.Sigmoid" name="11" inputs="functional_1/lstm_1/while/lstm_cell/split3" outputs="functional_1/lstm_1/while/lstm_cell/Sigmoid_2"/>
      <node op="openvino.Tanh" name="15" inputs="functional_1/lstm_1/while/lstm_cell/add_1" outputs="functional_1/lstm_1/while/lstm_cell/Tanh_1"/>
      <node op="openvino.Mul" name="16" inputs="functional_1/lstm_1/while/lstm_cell/Sigmoid_2 functional_1/lstm_1/while/lstm_cell/Tanh_1" outputs="functional_1/lstm_1/while/lstm_cell/mul_2" auto_broadcast="numpy"/>
      <node op="openvino.Reshape" name="17" inputs="functional_1/lstm_1/while/lstm_cell/mul_2 functional_1/lstm_1/while/TensorArrayV2Write/TensorListSetItem" outputs="functional_1/lstm_1/while/TensorArrayV2Write/TensorListSetItem1" special_zero="0"/>
      <output name="functional_1/lstm_1/while/add_1"/>
      <output name="functional_1/lstm_1/while/add"/>
      <output name="functional_1/lstm_1/while/TensorArrayV2Write/TensorListSetItem1"/>
      <output name="functional_1/lstm_1/while/lstm_cell/mul_2"/>
      <output name="functional_1/lstm_1/while/lstm_cell/add_1"/>
      <output name="functional_1/lstm_1/while/LogicalAnd_1"/>
    </graph>
  </node>
  <node op="openvino.StridedSlice" name="4_1" inputs="functional_1/lstm_1/while2 arith.constant2 arith.constant1 arith.constant" outputs="functional_1/lstm_1/strided_slice_2" begin_mask="0, 1, 1" end_mask="0, 1, 1" new_axis_mask="0, 0, 0" shrink_axis_mask="1, 0, 0" ellipsis_mask="0, 0, 0"/>
  <node op="openvino.Loop" name="1_2" opset="5" inputs="Constant_12651 functional_1/gru_1/while/LogicalAnd arith.constant6 arith.constant6 arith.constant4 functional_1/gru_1/transpose" outputs="functional_1/gru_1/while2" condition="4" sources="2 3 4 5" results="2" back_edges="0 1 3 -1" input_slices="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0" output_slices="0 0 0 0 0">
    <graph as="body" name="body">
      <input name="functional_1/gru_1/while_body_arg0"/>
      <input name="functional_1/gru_1/while_body_arg1"/>
      <input name="functional_1/gru_1/while_body_arg3"/>
      <input name="functional_1/gru_1/while_body_arg4"/>
      <constant name="arith.constant8" type="int32" shape="">1</constant>
      <constant name="arith.constant7" type="int32" shape="">7</constant>
      <constant name="Constant_12611" type="int32" shape="">0</constant>
      <constant name="Concat_13460" type="int64" shape="2">-1 3</constant>
      <parameter name="functional_1/gru_1/while/gru_cell/MatMul" type="float32" shape="12 3">
        -0.01676035 0.38007575 -0.53043413 -0.6235112 -0.38092718 0.035960972 -0.35344478 0.3342288
        0.11427963 0.46192294 0.36870605 -0.48827982 -0.17630705 -0.23064527 0.5760022 0.2546072
        -0.09130919 -0.11183536 0.28256452 -0.11868662 0.13487667 0.08135152 0.39578182 -0.09206766
        -0.44837004 -0.12994814 -0.3027976 -0.4031037 -0.048703253 0.49518913 -0.3595397 -0.02211535
        0.5502158 0.3823251 0.53567785 -0.5914926
      </parameter>
      <constant name="functional_1/concatenate_1/concat/axis1" type="int32" shape="">-1</constant>
      <parameter name="functional_1/gru_1/while/gru_cell/MatMul_1" type="float32" shape="12 4">
        0.39832783 0.14929686 -0.0112282485 -0.32466385 -0.17774402 0.15554583 -0.28803396 0.09261224
        0.17070712 -0.3385934 0.035084132 -0.2977651 -0.40085334 -0.6380539 -0.19386284 -0.18541157
        0.17781587 -0.16057703 -0.031025192 -0.45806563 -0.72433674 0.2407837 0.111938156 -0.08598317
        0.20014513 0.033131536 -0.41676596 0.42858377 0.0679188 0.32204816 0.030814666 -0.0016426304
        0.022472098 -0.19619371 0.5797247 0.43152946 -0.11147517 0.359116 -0.3168271 -0.20879333
        0.04534751 0.1103944 0.3111429 -0.0024111606 0.063056886 -0.25207102 -0.39584166 0.36366564
      </parameter>
      <constant name="arith.constant9" type="int32" shape="2">0 0</constant>
      <constant name="arith.constant10" type="int32" shape="2">0 4</constant>
      <constant name="arith.constant11" type="int32" shape="2">1 1</constant>
      <constant name="Constant_15907" type="float32" shape="1 1">1</constant>
      <constant name="arith.constant12" type="int32" shape="2">0 8</constant>
      <constant name="functional_1/gru_1/while/TensorArrayV2Write/TensorListSetItem" type="int32" shape="3">1 2 4</constant>
      <node op="openvino.Add" name="0_3" inputs="functional_1/gru_1/while_body_arg0 arith.constant8" outputs="functional_1/gru_1/while/add_1" auto_broadcast="numpy"/>
      <node op="openvino.Less" name="0_4" inputs="functional_1/gru_1/while/add_1 arith.constant7" outputs="functional_1/gru_1/while/Less_1" auto_broadcast="numpy"/>
      <node op="openvino.Add" name="1_3" inputs="functional_1/gru_1/while_body_arg1 arith.constant8" outputs="functional_1/gru_1/while/add" auto_broadcast="numpy"/>
      <node op="openvino.Less" name="1_4" inputs="functional_1/gru_1/while/add arith.constant7" outputs="functional_1/gru_1/while/Less" auto_broadcast="numpy"/>
      <node op="openvino.And" name="2_4" inputs="functional_1/gru_1/while/Less_1 functional_1/gru_1/while/Less" outputs="functional_1/gru_1/while/LogicalAnd_1" auto_broadcast="numpy"/>
      <node op="openvino.Gather" name="6_1" opset="8" inputs="functional_1/gru_1/while_body_arg4 functional_1/gru_1/while_body_arg1 Constant_12611" outputs="functional_1/gru_1/while/TensorArrayV2Read/TensorListGetItem" batch_dims="0"/>
      <node op="openvino.Reshape" name="Reshape_12621" inputs="functional_1/gru_1/while/TensorArrayV2Read/TensorListGetItem Concat_13460" outputs="Reshape_12621" special_zero="0"/>
      <node op="openvino.MatMul" name="7_1" inputs="Reshape_12621 functional_1/gru_1/while/gru_cell/MatMul" outputs="functional_1/gru_1/while/gru_cell/MatMul1" transA="0" transB="1"/>
      <node op="openvino.Split" name="8_1" inputs="functional_1/gru_1/while/gru_cell/MatMul1 functional_1/concatenate_1/concat/axis1" outputs="functional_1/gru_1/while/gru_cell/split_1 functional_1/gru_1/while/gru_cell/split_11 functional_1/gru_1/while/gru_cell/split_12" num_splits="3"/>
      <node op="openvino.MatMul" name="2_5" inputs="functional_1/gru_1/while_body_arg3 functional_1/gru_1/while/gru_cell/MatMul_1" outputs="functional_1/gru_1/while/gru_cell/MatMul_11" transA="0" transB="1"/>
      <node op="openvino.StridedSlice" name="3_2" inputs="functional_1/gru_1/while/gru_cell/MatMul_11 arith.constant9 arith.constant10 arith.constant11" outputs="functional_1/gru_1/while/gru_cell/strided_slice" begin_mask="1, 1" end_mask="1, 0" new_axis_mask="0, 0" shrink_axis_mask="0, 0" ellipsis_mask="0, 0"/>
      <node op="openvino.Add" name="9_1" inputs="functional_1/gru_1/while/gru_cell/split_1 functional_1/gru_1/while/gru_cell/strided_slice" outputs="functional_1/gru_1/while/gru_cell/add_1" auto_broadcast="numpy"/>
      <node op="openvino.Sigmoid" name="10_1" inputs="functional_1/gru_1/while/gru_cell/add_1" outputs="functional_1/gru_1/while/gru_cell/Sigmoid"/>
      <node op="openvino.Mul" name="11_1" inputs="functional_1/gru_1/while/gru_cell/Sigmoid functional_1/gru_1/while_body_arg3" outputs="functional_1/gru_1/while/gru_cell/mul_1" auto_broadcast="numpy"/>
      <node op="openvino.Sub" name="12_1" inputs="Constant_15907 functional_1/gru_1/while/gru_cell/Sigmoid" outputs="functional_1/gru_1/while/gru_cell/sub" auto_broadcast="numpy"/>
      <node op="openvino.StridedSlice" name="4_2" inputs="functional_1/gru_1/while/gru_cell/MatMul_11 arith.constant10 arith.constant12 arith.constant11" outputs="functional_1/gru_1/while/gru_cell/strided_slice_1" begin_mask="1" end_mask="1" new_axis_mask="0" shrink_axis_mask="0" ellipsis_mask="0"/>
      <node op="openvino.Add" name="13_1" inputs="functional_1/gru_1/while/gru_cell/split_11 functional_1/gru_1/while/gru_cell/strided_slice_1" outputs="functional_1/gru_1/while/gru_cell/add_2" auto_broadcast="numpy"/>
      <node op="openvino.Sigmoid" name="14_1" inputs="functional_1/gru_1/while/gru_cell/add_2" outputs="functional_1/gru_1/while/gru_cell/Sigmoid_1"/>
      <node op="openvino.StridedSlice" name="5_1" inputs="functional_1/gru_1/while/gru_cell/MatMul_11 arith.constant12 arith.constant9 arith.constant11" outputs="functional_1/gru_1/while/gru_cell/strided_slice_2" begin_mask="1, 0" end_mask="1, 1" new_axis_mask="0, 0" shrink_axis_mask="0, 0" ellipsis_mask="0, 0"/>
      <node op="openvino.Mul" name="15_1" inputs="functional_1/gru_1/while/gru_cell/Sigmoid_1 functional_1/gru_1/while/gru_cell/strided_slice_2" outputs="functional_1/gru_1/while/gru_cell/mul" auto_broadcast="numpy"/>
      <node op="openvino.Add" name="16_1" inputs="functional_1/gru_1/while/gru_cell/split_12 functional_1/gru_1/while/gru_cell/mul" outputs="functional_1/gru_1/while/gru_cell/add_3" auto_broadcast="numpy"/>
      <node op="openvino.Tanh" name="17_1" inputs="functional_1/gru_1/while/gru_cell/add_3" outputs="functional_1/gru_1/while/gru_cell/Tanh"/>
      <node op="openvino.Mul" name="18" inputs="functional_1/gru_1/while/gru_cell/sub functional_1/gru_1/while/gru_cell/Tanh" outputs="functional_1/gru_1/while/gru_cell/mul_2" auto_broadcast="numpy"/>
      <node op="openvino.Add" name="19" inputs="functional_1/gru_1/while/gru_cell/mul_1 functional_1/gru_1/while/gru_cell/mul_2" outputs="functional_1/gru_1/while/gru_cell/add_4" auto_broadcast="numpy"/>
      <node op="openvino.Reshape" name="20" inputs="functional_1/gru_1/while/gru_cell/add_4 functional_1/gru_1/while/TensorArrayV2Write/TensorListSetItem" outputs="functional_1/gru_1/while/TensorArrayV2Write/TensorListSetItem1" special_zero="0"/>
      <output name="functional_1/gru_1/while/add_1"/>
      <output name="functional_1/gru_1/while/add"/>
      <output name="functional_1/gru_1/while/TensorArrayV2Write/TensorListSetItem1"/>
      <output name="functional_1/gru_1/while/gru_cell/add_4"/>
      <output name="functional_1/gru_1/while/LogicalAnd_1"/>
    </graph>
  </node>
  <node op="openvino.StridedSlice" name="2_6" inputs="functional_1/gru_1/while2 arith.constant2 arith.constant1 arith.constant" outputs="functional_1/gru_1/strided_slice_2" begin_mask="0, 1, 1" end_mask="0, 1, 1" new_axis_mask="0, 0, 0" shrink_axis_mask="1, 0, 0" ellipsis_mask="0, 0, 0"/>
  <node op="openvino.Loop" name="5_2" opset="5" inputs="Constant_12807 functional_1/simple_rnn_1/while/LogicalAnd arith.constant6 arith.constant6 arith.constant4 functional_1/gru_1/transpose" outputs="functional_1/simple_rnn_1/while2" condition="4" sources="2 3 4 5" results="2" back_edges="0 1 3 -1" input_slices="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0" output_slices="0 0 0 0 0">
    <graph as="body" name="body">
      <input name="functional_1/simple_rnn_1/while_body_arg0"/>
      <input name="functional_1/simple_rnn_1/while_body_arg1"/>
      <input name="functional_1/simple_rnn_1/while_body_arg3"/>
      <input name="functional_1/simple_rnn_1/while_body_arg4"/>
      <constant name="arith.constant16" type="int32" shape="">1</constant>
      <constant name="arith.constant15" type="int32" shape="">7</constant>
      <constant name="Constant_12777" type="int32" shape="">0</constant>
      <constant name="Concat_13472" type="int64" shape="2">-1 3</constant>
      <parameter name="functional_1/simple_rnn_1/while/simple_rnn_cell/MatMul" type="float32" shape="4 3">
        -0.8476827 -0.18840265 -0.33085495 0.013448596 -0.30633748 -0.5346378 -0.11333698 -0.6738162
        0.06886929 0.591769 0.2876948 0.5880158
      </parameter>
      <parameter name="functional_1/simple_rnn_1/while/simple_rnn_cell/MatMul_1" type="float32" shape="4 4">
        0.7775736 0.41625538 -0.41488087 0.22357267 -0.6059456 0.5018587 -0.36322635 0.4990334
        0.0791438 0.6058974 0.7892258 0.061217405 0.14814039 -0.45580447 0.2703023 0.83500504
      </parameter>
      <constant name="functional_1/simple_rnn_1/while/TensorArrayV2Write/TensorListSetItem" type="int32" shape="3">1 2 4</constant>
      <node op="openvino.Add" name="0_5" inputs="functional_1/simple_rnn_1/while_body_arg0 arith.constant16" outputs="functional_1/simple_rnn_1/while/add_1" auto_broadcast="numpy"/>
      <node op="openvino.Less" name="0_6" inputs="functional_1/simple_rnn_1/while/add_1 arith.constant15" outputs="functional_1/simple_rnn_1/while/Less_1" auto_broadcast="numpy"/>
      <node op="openvino.Add" name="1_5" inputs="functional_1/simple_rnn_1/while_body_arg1 arith.constant16" outputs="functional_1/simple_rnn_1/while/add" auto_broadcast="numpy"/>
      <node op="openvino.Less" name="1_6" inputs="functional_1/simple_rnn_1/while/add arith.constant15" outputs="functional_1/simple_rnn_1/while/Less" auto_broadcast="numpy"/>
      <node op="openvino.And" name="2_8" inputs="functional_1/simple_rnn_1/while/Less_1 functional_1/simple_rnn_1/while/Less" outputs="functional_1/simple_rnn_1/while/LogicalAnd_1" auto_broadcast="numpy"/>
      <node op="openvino.Gather" name="3_3" opset="8" inputs="functional_1/simple_rnn_1/while_body_arg4 functional_1/simple_rnn_1/while_body_arg1 Constant_12777" outputs="functional_1/simple_rnn_1/while/TensorArrayV2Read/TensorListGetItem" batch_dims="0"/>
      <node op="openvino.Reshape" name="Reshape_12787" inputs="functional_1/simple_rnn_1/while/TensorArrayV2Read/TensorListGetItem Concat_13472" outputs="Reshape_12787" special_zero="0"/>
      <node op="openvino.MatMul" name="4_3" inputs="Reshape_12787 functional_1/simple_rnn_1/while/simple_rnn_cell/MatMul" outputs="functional_1/simple_rnn_1/while/simple_rnn_cell/MatMul1" transA="0" transB="1"/>
      <node op="openvino.MatMul" name="2_9" inputs="functional_1/simple_rnn_1/while_body_arg3 functional_1/simple_rnn_1/while/simple_rnn_cell/MatMul_1" outputs="functional_1/simple_rnn_1/while/simple_rnn_cell/MatMul_11" transA="0" transB="1"/>
      <node op="openvino.Add" name="5_3" inputs="functional_1/simple_rnn_1/while/simple_rnn_cell/MatMul1 functional_1/simple_rnn_1/while/simple_rnn_cell/MatMul_11" outputs="functional_1/simple_rnn_1/while/simple_rnn_cell/add" auto_broadcast="numpy"/>
      <node op="openvino.Tanh" name="6_2" inputs="functional_1/simple_rnn_1/while/simple_rnn_cell/add" outputs="functional_1/simple_rnn_1/while/simple_rnn_cell/Tanh"/>
      <node op="openvino.Reshape" name="7_2" inputs="functional_1/simple_rnn_1/while/simple_rnn_cell/Tanh functional_1/simple_rnn_1/while/TensorArrayV2Write/TensorListSetItem" outputs="functional_1/simple_rnn_1/while/TensorArrayV2Write/TensorListSetItem1" special_zero="0"/>
      <output name="functional_1/simple_rnn_1/while/add_1"/>
      <output name="functional_1/simple_rnn_1/while/add"/>
      <output name="functional_1/simple_rnn_1/while/TensorArrayV2Write/TensorListSetItem1"/>
      <output name="functional_1/simple_rnn_1/while/simple_rnn_cell/Tanh"/>
      <output name="functional_1/simple_rnn_1/while/LogicalAnd_1"/>
    </graph>
  </node>
  <node op="openvino.StridedSlice" name="6_3" inputs="functional_1/simple_rnn_1/while2 arith.constant2 arith.constant1 arith.constant" outputs="functional_1/simple_rnn_1/strided_slice_2" begin_mask="0, 1, 1" end_mask="0, 1, 1" new_axis_mask="0, 0, 0" shrink_axis_mask="1, 0, 0" ellipsis_mask="0, 0, 0"/>
  <node op="openvino.Concat" name="7_3" inputs="functional_1/lstm_1/strided_slice_2 functional_1/gru_1/strided_slice_2 functional_1/simple_rnn_1/strided_slice_2" outputs="functional_1/concatenate_1/concat" axis="-1"/>
  <node op="openvino.MatMul" name="8_2" inputs="functional_1/concatenate_1/concat functional_1/dense_1/MatMul1" outputs="y0" transA="0" transB="1"/>
  <output name="y0"/>
  <!-- input x0 [2 7 3]: 0.4643604 1.270401 0.25266936 -1.8937298 -0.6395741 0.21136825 -0.6842079 0.34797713 0.28370675 1.6126662 -0.7055775 -1.2020228 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.10802099 0.7453428 0.0024488887 0.0 0.0 0.0 -0.98339677 -1.9477314 0.85982805 2.3836317 -0.20869996 -0.7939436 0.35573187 1.5945704 0.09048573 -->
  <!-- output y0 [2 5]: -0.017717 -0.3413 -0.16934 -0.17883 0.10279 0.41542 0.58148 0.19338 0.86251 -0.22157 -->
  <!-- input x0 [2 7 3]: 1.2841847 -0.009525577 0.23275892 -1.5163555 0.34967777 -0.93037575 -1.047422 -1.566646 0.60073256 2.2853346 -0.7208272 -0.26960438 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 -0.505142 -1.0465411 0.69084805 0.0 0.0 0.0 -0.010271028 -0.14186957 0.7520819 0.3746543 0.11586939 -0.38481966 0.16308913 -0.7191556 1.4956367 -->
  <!-- output y0 [2 5]: 0.33897 -0.42951 -0.17649 -0.10458 -0.18521 0.3924 0.29359 -0.35382 0.50862 -0.281 -->
</graph>
