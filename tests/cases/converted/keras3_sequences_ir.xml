<?xml version="1.0" encoding="UTF-8"?>
<graph name="TensorFlow_Frontend_IR" version="1" opset="27">
  <input name="x0" type="float32" shape="N 7 3"/>
  <constant name="Constant_63911" type="int32" shape="">-1</constant>
  <constant name="functional_5/lstm_5/while/LogicalAnd" type="bool" shape="">1</constant>
  <constant name="functional_5/lstm_5/while/loop_counter:0" type="int32" shape="">0</constant>
  <constant name="functional_5/lstm_5/time:0" type="int32" shape="">0</constant>
  <parameter name="functional_5/lstm_5/TensorArrayV2_1:0" type="float32" shape="7 1 1">0 0 0 0 0 0 0</parameter>
  <constant name="functional_5/lstm_5/zeros/Const:0" type="float32" shape="">0</constant>
  <constant name="Constant_69350" type="int64" shape="1">0</constant>
  <constant name="Constant_69207" type="int64" shape="">0</constant>
  <constant name="Unsqueeze_63755" type="int32" shape="1">4</constant>
  <constant name="functional_5/lstm_5/transpose/perm:0" type="int32" shape="3">1 0 2</constant>
  <constant name="Constant_63705" type="int32" shape="">-1</constant>
  <constant name="functional_5/gru_5/while/LogicalAnd" type="bool" shape="">1</constant>
  <constant name="functional_5/gru_5/while/loop_counter:0" type="int32" shape="">0</constant>
  <constant name="functional_5/gru_5/time:0" type="int32" shape="">0</constant>
  <parameter name="functional_5/gru_5/TensorArrayV2_1:0" type="float32" shape="7 1 1">0 0 0 0 0 0 0</parameter>
  <constant name="Constant_63475" type="int32" shape="">-1</constant>
  <constant name="functional_5/simple_rnn_5/while/LogicalAnd" type="bool" shape="">1</constant>
  <constant name="functional_5/simple_rnn_5/while/loop_counter:0" type="int32" shape="">0</constant>
  <constant name="functional_5/simple_rnn_5/time:0" type="int32" shape="">0</constant>
  <parameter name="functional_5/simple_rnn_5/TensorArrayV2_1:0" type="float32" shape="7 1 1">0 0 0 0 0 0 0</parameter>
  <constant name="Constant_65393" type="int32" shape="3">1 0 2</constant>
  <parameter name="Transpose_68416" type="float32" shape="5 12">
    0.16821545 0.37566167 -0.20079914 0.38259012 0.13513333 -0.4929467 -0.49338296 -0.03647983
    0.0147589445 0.40406054 0.12737745 0.4956385 0.14777046 -0.16916955 -0.09836197 0.5566082
    -0.5048357 0.106642365 0.40612614 0.34757173 -0.19584775 -0.25105646 -0.4073118 0.3778836
    -0.41502577 -0.58766425 0.50706136 -0.36987108 0.1514939 -0.43254882 0.12764317 -0.20878673
    0.5281104 -0.31188324 -0.06718618 0.2654065 0.4586283 -0.27270582 -0.13092458 0.48477435
    -0.46921578 0.081516385 -0.29651383 0.018786788 -0.23801467 0.05590117 -0.30818936 0.38429487
    -0.52218664 -0.51812184 -0.45175517 -0.52479035 -0.5742992 0.07078165 0.5654179 0.4928646
    -0.58663666 -0.5613413 0.2957161 -0.59304637
  </parameter>
  <node op="openvino.Shape" name="ShapeOf_69205" opset="3" inputs="x0" outputs="ShapeOf_69205" output_type="int32"/>
  <node op="openvino.Gather" name="Gather_69208" opset="8" inputs="ShapeOf_69205 Constant_69350 Constant_69207" outputs="functional_5/gru_5/strided_slice:0" batch_dims="0"/>
  <node op="openvino.Concat" name="functional_5/lstm_5/zeros/packed" inputs="functional_5/gru_5/strided_slice:0 Unsqueeze_63755" outputs="functional_5/gru_5/zeros/packed:0" axis="0"/>
  <node op="openvino.Expand" name="functional_5/lstm_5/zeros" opset="3" inputs="functional_5/lstm_5/zeros/Const:0 functional_5/gru_5/zeros/packed:0" outputs="functional_5/gru_5/zeros:0" mode="numpy"/>
  <node op="openvino.Transpose" name="functional_5/lstm_5/transpose" inputs="x0 functional_5/lstm_5/transpose/perm:0" outputs="functional_5/gru_5/transpose:0"/>
  <node op="openvino.Loop" name="functional_5/lstm_5/while" opset="5" inputs="Constant_63911 functional_5/lstm_5/while/LogicalAnd functional_5/lstm_5/while/loop_counter:0 functional_5/lstm_5/time:0 functional_5/lstm_5/TensorArrayV2_1:0 functional_5/gru_5/zeros:0 functional_5/gru_5/zeros:0 functional_5/gru_5/transpose:0" outputs="functional_5/lstm_5/while:3" condition="5" sources="2 3 4 5 6 7" results="2" back_edges="0 1 2 3 4 -1" input_slices="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0" output_slices="0 0 0 0 0">
    <graph as="body" name="body">
      <input name="functional_5/lstm_5/while/functional_5/lstm_5/while/loop_counter:0"/>
      <input name="functional_5/lstm_5/while/Placeholder:0"/>
      <input name="functional_5/lstm_5/while/Placeholder_1:0"/>
      <input name="functional_5/lstm_5/while/Placeholder_2:0"/>
      <input name="functional_5/lstm_5/while/Placeholder_3:0"/>
      <input name="functional_5/lstm_5/while/TensorArrayV2Read/TensorListGetItem/functional_5/lstm_5/TensorArrayUnstack/TensorListFromTensor:0"/>
      <constant name="functional_5/lstm_5/while/add_1/y" type="int32" shape="">1</constant>
      <constant name="functional_5/lstm_5/Max:0" type="int32" shape="">7</constant>
      <constant name="functional_5/lstm_5/while/add/y" type="int32" shape="">1</constant>
      <constant name="functional_5/lstm_5/while/Less/y" type="int32" shape="">7</constant>
      <constant name="Constant_64658" type="int32" shape="1">0</constant>
      <parameter name="Transpose_68332" type="float32" shape="16 3">
        -0.2708608 -0.2189016 0.029371798 0.40735513 0.008545101 -0.4835459 0.4927197 0.5196639
        -0.5172987 -0.17618486 -0.2706538 -0.19959435 -0.5265898 -0.4208473 -0.09224662 -0.43793973
        -0.13816091 0.08834416 0.0506348 0.14168441 0.3966791 -0.5434317 0.46948582 0.23946226
        0.33323556 0.23339432 0.3080818 -0.244809 -0.29891387 -0.1475037 0.16514319 0.43206203
        -0.16028926 -0.42320156 -0.26180404 0.36868912 0.13528168 -0.3618188 -0.04576677 -0.16805872
        -0.35311776 -0.12679756 0.032623887 -0.47317934 -0.029041708 -0.470757 0.27068007 0.26931322
      </parameter>
      <parameter name="Transpose_68335" type="float32" shape="16 4">
        0.14621425 -0.23479736 -0.02574329 -0.14303148 -0.028287068 -0.5264587 -0.15830258 0.36399952
        0.2970002 -0.15946427 -0.27410838 0.057767544 -0.28251836 -0.033412963 -0.48042318 -0.20623772
        -0.33016315 0.092925504 -0.30299816 -0.3192543 0.12807132 0.24605355 0.26034304 -0.08613865
        0.14982222 0.51187134 -0.36610687 0.2997223 0.7590215 -0.05359187 -0.15463987 -0.08064465
        0.13060145 0.09484189 -0.042544108 0.0056972895 0.0027588361 0.12147026 0.29562667 -0.15008396
        -0.051771443 -0.24905477 -0.3186758 0.17183138 -0.030370085 0.28103644 -0.10025832 -0.048855275
        0.010209573 -0.3082398 0.029237514 -0.56739074 -0.1962951 0.030703066 0.06300328 0.24078903
        0.0059464485 -0.19802521 0.35837662 0.11055943 -0.16274735 -0.08471246 0.12935458 0.38586202
      </parameter>
      <parameter name="Constant_69091" type="float32" shape="1 16">
        0 0 0 0 1 1 1 1
        0 0 0 0 0 0 0 0
      </parameter>
      <constant name="functional_5/lstm_5/while/lstm_cell/split/split_dim" type="int32" shape="">1</constant>
      <constant name="Constant_64604" type="int32" shape="1">0</constant>
      <constant name="Constant_64605" type="int32" shape="1">1</constant>
      <constant name="Constant_64607" type="int64" shape="1">0</constant>
      <constant name="Constant_64610" type="uint8" shape="">0</constant>
      <constant name="Constant_66197" type="int64" shape="1">-1</constant>
      <node op="openvino.Add" name="functional_5/lstm_5/while/add_1" inputs="functional_5/lstm_5/while/functional_5/lstm_5/while/loop_counter:0 functional_5/lstm_5/while/add_1/y" outputs="functional_5/lstm_5/while/add_1" auto_broadcast="numpy"/>
      <node op="openvino.Less" name="functional_5/lstm_5/while/Less_1" inputs="functional_5/lstm_5/while/add_1 functional_5/lstm_5/Max:0" outputs="functional_5/lstm_5/while/Less_1" auto_broadcast="numpy"/>
      <node op="openvino.Add" name="functional_5/lstm_5/while/add" inputs="functional_5/lstm_5/while/Placeholder:0 functional_5/lstm_5/while/add/y" outputs="functional_5/lstm_5/while/add" auto_broadcast="numpy"/>
      <node op="openvino.Less" name="functional_5/lstm_5/while/Less" inputs="functional_5/lstm_5/while/add functional_5/lstm_5/while/Less/y" outputs="functional_5/lstm_5/while/Less" auto_broadcast="numpy"/>
      <node op="openvino.And" name="functional_5/lstm_5/while/LogicalAnd_1" inputs="functional_5/lstm_5/while/Less_1 functional_5/lstm_5/while/Less" outputs="functional_5/lstm_5/while/LogicalAnd_1" auto_broadcast="numpy"/>
      <node op="openvino.Gather" name="Gather_64659" opset="8" inputs="functional_5/lstm_5/while/TensorArrayV2Read/TensorListGetItem/functional_5/lstm_5/TensorArrayUnstack/TensorListFromTensor:0 functional_5/lstm_5/while/Placeholder:0 Constant_64658" outputs="Gather_64659" batch_dims="0"/>
      <node op="openvino.MatMul" name="functional_5/lstm_5/while/lstm_cell/MatMul" inputs="Gather_64659 Transpose_68332" outputs="functional_5/lstm_5/while/lstm_cell/MatMul" transA="0" transB="1"/>
      <node op="openvino.MatMul" name="functional_5/lstm_5/while/lstm_cell/MatMul_1" inputs="functional_5/lstm_5/while/Placeholder_2:0 Transpose_68335" outputs="functional_5/lstm_5/while/lstm_cell/MatMul_1" transA="0" transB="1"/>
      <node op="openvino.Add" name="functional_5/lstm_5/while/lstm_cell/Add" inputs="functional_5/lstm_5/while/lstm_cell/MatMul functional_5/lstm_5/while/lstm_cell/MatMul_1" outputs="functional_5/lstm_5/while/lstm_cell/Add" auto_broadcast="numpy"/>
      <node op="openvino.Add" name="functional_5/lstm_5/while/lstm_cell/BiasAdd" inputs="functional_5/lstm_5/while/lstm_cell/Add Constant_69091" outputs="functional_5/lstm_5/while/lstm_cell/BiasAdd" auto_broadcast="numpy"/>
      <node op="openvino.Split" name="functional_5/lstm_5/while/lstm_cell/split" inputs="functional_5/lstm_5/while/lstm_cell/BiasAdd functional_5/lstm_5/while/lstm_cell/split/split_dim" outputs="functional_5/lstm_5/while/lstm_cell/split.0 functional_5/lstm_5/while/lstm_cell/split.1 functional_5/lstm_5/while/lstm_cell/split.2 functional_5/lstm_5/while/lstm_cell/split.3" num_splits="4"/>
      <node op="openvino.Sigmoid" name="functional_5/lstm_5/while/lstm_cell/Sigmoid_1" inputs="functional_5/lstm_5/while/lstm_cell/split.1" outputs="functional_5/lstm_5/while/lstm_cell/Sigmoid_1"/>
      <node op="openvino.Mul" name="functional_5/lstm_5/while/lstm_cell/mul" inputs="functional_5/lstm_5/while/lstm_cell/Sigmoid_1 functional_5/lstm_5/while/Placeholder_3:0" outputs="functional_5/lstm_5/while/lstm_cell/mul" auto_broadcast="numpy"/>
      <node op="openvino.Sigmoid" name="functional_5/lstm_5/while/lstm_cell/Sigmoid" inputs="functional_5/lstm_5/while/lstm_cell/split.0" outputs="functional_5/lstm_5/while/lstm_cell/Sigmoid"/>
      <node op="openvino.Tanh" name="functional_5/lstm_5/while/lstm_cell/Tanh" inputs="functional_5/lstm_5/while/lstm_cell/split.2" outputs="functional_5/lstm_5/while/lstm_cell/Tanh"/>
      <node op="openvino.Mul" name="functional_5/lstm_5/while/lstm_cell/mul_1" inputs="functional_5/lstm_5/while/lstm_cell/Sigmoid functional_5/lstm_5/while/lstm_cell/Tanh" outputs="functional_5/lstm_5/while/lstm_cell/mul_1" auto_broadcast="numpy"/>
      <node op="openvino.Add" name="functional_5/lstm_5/while/lstm_cell/add_1" inputs="functional_5/lstm_5/while/lstm_cell/mul functional_5/lstm_5/while/lstm_cell/mul_1" outputs="functional_5/lstm_5/while/lstm_cell/add_1" auto_broadcast="numpy"/>
      <node op="openvino.Sigmoid" name="functional_5/lstm_5/while/lstm_cell/Sigmoid_2" inputs="functional_5/lstm_5/while/lstm_cell/split.3" outputs="functional_5/lstm_5/while/lstm_cell/Sigmoid_2"/>
      <node op="openvino.Tanh" name="functional_5/lstm_5/while/lstm_cell/Tanh_1" inputs="functional_5/lstm_5/while/lstm_cell/add_1" outputs="functional_5/lstm_5/while/lstm_cell/Tanh_1"/>
      <node op="openvino.Mul" name="functional_5/lstm_5/while/lstm_cell/mul_2" inputs="functional_5/lstm_5/while/lstm_cell/Sigmoid_2 functional_5/lstm_5/while/lstm_cell/Tanh_1" outputs="functional_5/lstm_5/while/lstm_cell/mul_2" auto_broadcast="numpy"/>
      <node op="openvino.Shape" name="ShapeOf_64603" opset="3" inputs="functional_5/lstm_5/while/Placeholder_1:0" outputs="ShapeOf_64603" output_type="int32"/>
      <node op="openvino.Slice" name="Slice_64606" opset="8" inputs="ShapeOf_64603 Constant_64604 Constant_64605 Constant_64605 Constant_64607" outputs="Slice_64606"/>
      <node op="openvino.Shape" name="ShapeOf_64608" opset="3" inputs="functional_5/lstm_5/while/lstm_cell/mul_2" outputs="ShapeOf_64608" output_type="int32"/>
      <node op="openvino.Concat" name="Concat_64609" inputs="Slice_64606 ShapeOf_64608" outputs="Concat_64609" axis="0"/>
      <node op="openvino.Expand" name="Broadcast_64611" inputs="functional_5/lstm_5/while/Placeholder_1:0 Concat_64609 Constant_64610" outputs="Broadcast_64611" mode="numpy"/>
      <node op="openvino.Reshape" name="Reshape_64602" inputs="functional_5/lstm_5/while/Placeholder:0 Constant_66197" outputs="Reshape_64602" special_zero="0"/>
      <node op="openvino.Unsqueeze" name="Unsqueeze_64618" inputs="functional_5/lstm_5/while/lstm_cell/mul_2 Constant_64604" outputs="Unsqueeze_64618"/>
      <node op="openvino.ScatterUpdate" name="functional_5/lstm_5/while/TensorArrayV2Write/TensorListSetItem" opset="3" inputs="Broadcast_64611 Reshape_64602 Unsqueeze_64618 Constant_64604" outputs="functional_5/lstm_5/while/TensorArrayV2Write/TensorListSetItem"/>
      <output name="functional_5/lstm_5/while/add_1"/>
      <output name="functional_5/lstm_5/while/add"/>
      <output name="functional_5/lstm_5/while/TensorArrayV2Write/TensorListSetItem"/>
      <output name="functional_5/lstm_5/while/lstm_cell/mul_2"/>
      <output name="functional_5/lstm_5/while/lstm_cell/add_1"/>
      <output name="functional_5/lstm_5/while/LogicalAnd_1"/>
    </graph>
  </node>
  <node op="openvino.Loop" name="functional_5/gru_5/while" opset="5" inputs="Constant_63705 functional_5/gru_5/while/LogicalAnd functional_5/gru_5/while/loop_counter:0 functional_5/gru_5/time:0 functional_5/gru_5/TensorArrayV2_1:0 functional_5/gru_5/zeros:0 functional_5/gru_5/transpose:0" outputs="functional_5/gru_5/while:3" condition="4" sources="2 3 4 5 6" results="2" back_edges="0 1 2 3 -1" input_slices="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0" output_slices="0 0 0 0 0">
    <graph as="body" name="body">
      <input name="functional_5/gru_5/while/functional_5/gru_5/while/loop_counter:0"/>
      <input name="functional_5/gru_5/while/Placeholder:0"/>
      <input name="functional_5/gru_5/while/Placeholder_1:0"/>
      <input name="functional_5/gru_5/while/Placeholder_2:0"/>
      <input name="functional_5/gru_5/while/TensorArrayV2Read/TensorListGetItem/functional_5/gru_5/TensorArrayUnstack/TensorListFromTensor:0"/>
      <constant name="functional_5/gru_5/while/add_1/y" type="int32" shape="">1</constant>
      <constant name="functional_5/gru_5/Max:0" type="int32" shape="">7</constant>
      <constant name="functional_5/gru_5/while/add/y" type="int32" shape="">1</constant>
      <constant name="functional_5/gru_5/while/Less/y" type="int32" shape="">7</constant>
      <constant name="Constant_64661" type="int32" shape="1">0</constant>
      <parameter name="Transpose_68364" type="float32" shape="12 3">
        -0.01676035 0.38007575 -0.53043413 -0.6235112 -0.38092718 0.035960972 -0.35344478 0.3342288
        0.11427963 0.46192294 0.36870605 -0.48827982 -0.17630705 -0.23064527 0.5760022 0.2546072
        -0.09130919 -0.11183536 0.28256452 -0.11868662 0.13487667 0.08135152 0.39578182 -0.09206766
        -0.44837004 -0.12994814 -0.3027976 -0.4031037 -0.048703253 0.49518913 -0.3595397 -0.02211535
        0.5502158 0.3823251 0.53567785 -0.5914926
      </parameter>
      <constant name="functional_5/gru_5/while/gru_cell/split_1/split_dim" type="int32" shape="">-1</constant>
      <parameter name="Transpose_68367" type="float32" shape="12 4">
        0.39832783 0.14929686 -0.0112282485 -0.32466385 -0.17774402 0.15554583 -0.28803396 0.09261224
        0.17070712 -0.3385934 0.035084132 -0.2977651 -0.40085334 -0.6380539 -0.19386284 -0.18541157
        0.17781587 -0.16057703 -0.031025192 -0.45806563 -0.72433674 0.2407837 0.111938156 -0.08598317
        0.20014513 0.033131536 -0.41676596 0.42858377 0.0679188 0.32204816 0.030814666 -0.0016426304
        0.022472098 -0.19619371 0.5797247 0.43152946 -0.11147517 0.359116 -0.3168271 -0.20879333
        0.04534751 0.1103944 0.3111429 -0.0024111606 0.063056886 -0.25207102 -0.39584166 0.36366564
      </parameter>
      <constant name="functional_5/gru_5/while/gru_cell/strided_slice/stack" type="int32" shape="2">0 0</constant>
      <constant name="functional_5/gru_5/while/gru_cell/strided_slice/stack_1" type="int32" shape="2">0 4</constant>
      <constant name="functional_5/gru_5/while/gru_cell/strided_slice/stack_2" type="int32" shape="2">1 1</constant>
      <constant name="Constant_69092" type="float32" shape="1 1">1</constant>
      <constant name="functional_5/gru_5/while/gru_cell/strided_slice_1/stack" type="int32" shape="2">0 4</constant>
      <constant name="functional_5/gru_5/while/gru_cell/strided_slice_1/stack_1" type="int32" shape="2">0 8</constant>
      <constant name="functional_5/gru_5/while/gru_cell/strided_slice_1/stack_2" type="int32" shape="2">1 1</constant>
      <constant name="functional_5/gru_5/while/gru_cell/strided_slice_2/stack" type="int32" shape="2">0 8</constant>
      <constant name="functional_5/gru_5/while/gru_cell/strided_slice_2/stack_1" type="int32" shape="2">0 0</constant>
      <constant name="functional_5/gru_5/while/gru_cell/strided_slice_2/stack_2" type="int32" shape="2">1 1</constant>
      <constant name="Constant_64623" type="int32" shape="1">0</constant>
      <constant name="Constant_64624" type="int32" shape="1">1</constant>
      <constant name="Constant_64626" type="int64" shape="1">0</constant>
      <constant name="Constant_64629" type="uint8" shape="">0</constant>
      <constant name="Constant_66198" type="int64" shape="1">-1</constant>
      <node op="openvino.Add" name="functional_5/gru_5/while/add_1" inputs="functional_5/gru_5/while/functional_5/gru_5/while/loop_counter:0 functional_5/gru_5/while/add_1/y" outputs="functional_5/gru_5/while/add_1" auto_broadcast="numpy"/>
      <node op="openvino.Less" name="functional_5/gru_5/while/Less_1" inputs="functional_5/gru_5/while/add_1 functional_5/gru_5/Max:0" outputs="functional_5/gru_5/while/Less_1" auto_broadcast="numpy"/>
      <node op="openvino.Add" name="functional_5/gru_5/while/add" inputs="functional_5/gru_5/while/Placeholder:0 functional_5/gru_5/while/add/y" outputs="functional_5/gru_5/while/add" auto_broadcast="numpy"/>
      <node op="openvino.Less" name="functional_5/gru_5/while/Less" inputs="functional_5/gru_5/while/add functional_5/gru_5/while/Less/y" outputs="functional_5/gru_5/while/Less" auto_broadcast="numpy"/>
      <node op="openvino.And" name="functional_5/gru_5/while/LogicalAnd_1" inputs="functional_5/gru_5/while/Less_1 functional_5/gru_5/while/Less" outputs="functional_5/gru_5/while/LogicalAnd_1" auto_broadcast="numpy"/>
      <node op="openvino.Gather" name="Gather_64662" opset="8" inputs="functional_5/gru_5/while/TensorArrayV2Read/TensorListGetItem/functional_5/gru_5/TensorArrayUnstack/TensorListFromTensor:0 functional_5/gru_5/while/Placeholder:0 Constant_64661" outputs="Gather_64662" batch_dims="0"/>
      <node op="openvino.MatMul" name="functional_5/gru_5/while/gru_cell/MatMul" inputs="Gather_64662 Transpose_68364" outputs="functional_5/gru_5/while/gru_cell/MatMul" transA="0" transB="1"/>
      <node op="openvino.Split" name="functional_5/gru_5/while/gru_cell/split_1" inputs="functional_5/gru_5/while/gru_cell/MatMul functional_5/gru_5/while/gru_cell/split_1/split_dim" outputs="functional_5/gru_5/while/gru_cell/split_1.0 functional_5/gru_5/while/gru_cell/split_1.1 functional_5/gru_5/while/gru_cell/split_1.2" num_splits="3"/>
      <node op="openvino.MatMul" name="functional_5/gru_5/while/gru_cell/MatMul_1" inputs="functional_5/gru_5/while/Placeholder_2:0 Transpose_68367" outputs="functional_5/gru_5/while/gru_cell/MatMul_1" transA="0" transB="1"/>
      <node op="openvino.StridedSlice" name="functional_5/gru_5/while/gru_cell/strided_slice" inputs="functional_5/gru_5/while/gru_cell/MatMul_1 functional_5/gru_5/while/gru_cell/strided_slice/stack functional_5/gru_5/while/gru_cell/strided_slice/stack_1 functional_5/gru_5/while/gru_cell/strided_slice/stack_2" outputs="functional_5/gru_5/while/gru_cell/strided_slice" begin_mask="1, 1" end_mask="1, 0" new_axis_mask="0, 0" shrink_axis_mask="0, 0" ellipsis_mask="0, 0"/>
      <node op="openvino.Add" name="functional_5/gru_5/while/gru_cell/add_1" inputs="functional_5/gru_5/while/gru_cell/split_1.0 functional_5/gru_5/while/gru_cell/strided_slice" outputs="functional_5/gru_5/while/gru_cell/add_1" auto_broadcast="numpy"/>
      <node op="openvino.Sigmoid" name="functional_5/gru_5/while/gru_cell/Sigmoid" inputs="functional_5/gru_5/while/gru_cell/add_1" outputs="functional_5/gru_5/while/gru_cell/Sigmoid"/>
      <node op="openvino.Mul" name="functional_5/gru_5/while/gru_cell/mul_1" inputs="functional_5/gru_5/while/gru_cell/Sigmoid functional_5/gru_5/while/Placeholder_2:0" outputs="functional_5/gru_5/while/gru_cell/mul_1" auto_broadcast="numpy"/>
      <node op="openvino.Sub" name="functional_5/gru_5/while/gru_cell/sub" inputs="Constant_69092 functional_5/gru_5/while/gru_cell/Sigmoid" outputs="functional_5/gru_5/while/gru_cell/sub" auto_broadcast="numpy"/>
      <node op="openvino.StridedSlice" name="functional_5/gru_5/while/gru_cell/strided_slice_1" inputs="functional_5/gru_5/while/gru_cell/MatMul_1 functional_5/gru_5/while/gru_cell/strided_slice_1/stack functional_5/gru_5/while/gru_cell/strided_slice_1/stack_1 functional_5/gru_5/while/gru_cell/strided_slice_1/stack_2" outputs="functional_5/gru_5/while/gru_cell/strided_slice_1" begin_mask="1" end_mask="1" new_axis_mask="0" shrink_axis_mask="0" ellipsis_mask="0"/>
      <node op="openvino.Add" name="functional_5/gru_5/while/gru_cell/add_2" inputs="functional_5/gru_5/while/gru_cell/split_1.1 functional_5/gru_5/while/gru_cell/strided_slice_1" outputs="functional_5/gru_5/while/gru_cell/add_2" auto_broadcast="numpy"/>
      <node op="openvino.Sigmoid" name="functional_5/gru_5/while/gru_cell/Sigmoid_1" inputs="functional_5/gru_5/while/gru_cell/add_2" outputs="functional_5/gru_5/while/gru_cell/Sigmoid_1"/>
      <node op="openvino.StridedSlice" name="functional_5/gru_5/while/gru_cell/strided_slice_2" inputs="functional_5/gru_5/while/gru_cell/MatMul_1 functional_5/gru_5/while/gru_cell/strided_slice_2/stack functional_5/gru_5/while/gru_cell/strided_slice_2/stack_1 functional_5/gru_5/while/gru_cell/strided_slice_2/stack_2" outputs="functional_5/gru_5/while/gru_cell/strided_slice_2" begin_mask="1, 0" end_mask="1, 1" new_axis_mask="0, 0" shrink_axis_mask="0, 0" ellipsis_mask="0, 0"/>
      <node op="openvino.Mul" name="functional_5/gru_5/while/gru_cell/mul" inputs="functional_5/gru_5/while/gru_cell/Sigmoid_1 functional_5/gru_5/while/gru_cell/strided_slice_2" outputs="functional_5/gru_5/while/gru_cell/mul" auto_broadcast="numpy"/>
      <node op="openvino.Add" name="functional_5/gru_5/while/gru_cell/add_3" inputs="functional_5/gru_5/while/gru_cell/split_1.2 functional_5/gru_5/while/gru_cell/mul" outputs="functional_5/gru_5/while/gru_cell/add_3" auto_broadcast="numpy"/>
      <node op="openvino.Tanh" name="functional_5/gru_5/while/gru_cell/Tanh" inputs="functional_5/gru_5/while/gru_cell/add_3" outputs="functional_5/gru_5/while/gru_cell/Tanh"/>
      <node op="openvino.Mul" name="functional_5/gru_5/while/gru_cell/mul_2" inputs="functional_5/gru_5/while/gru_cell/sub functional_5/gru_5/while/gru_cell/Tanh" outputs="functional_5/gru_5/while/gru_cell/mul_2" auto_broadcast="numpy"/>
      <node op="openvino.Add" name="functional_5/gru_5/while/gru_cell/add_4" inputs="functional_5/gru_5/while/gru_cell/mul_1 functional_5/gru_5/while/gru_cell/mul_2" outputs="functional_5/gru_5/while/gru_cell/add_4" auto_broadcast="numpy"/>
      <node op="openvino.Shape" name="ShapeOf_64622" opset="3" inputs="functional_5/gru_5/while/Placeholder_1:0" outputs="ShapeOf_64622" output_type="int32"/>
      <node op="openvino.Slice" name="Slice_64625" opset="8" inputs="ShapeOf_64622 Constant_64623 Constant_64624 Constant_64624 Constant_64626" outputs="Slice_64625"/>
      <node op="openvino.Shape" name="ShapeOf_64627" opset="3" inputs="functional_5/gru_5/while/gru_cell/add_4" outputs="ShapeOf_64627" output_type="int32"/>
      <node op="openvino.Concat" name="Concat_64628" inputs="Slice_64625 ShapeOf_64627" outputs="Concat_64628" axis="0"/>
      <node op="openvino.Expand" name="Broadcast_64630" inputs="functional_5/gru_5/while/Placeholder_1:0 Concat_64628 Constant_64629" outputs="Broadcast_64630" mode="numpy"/>
      <node op="openvino.Reshape" name="Reshape_64621" inputs="functional_5/gru_5/while/Placeholder:0 Constant_66198" outputs="Reshape_64621" special_zero="0"/>
      <node op="openvino.Unsqueeze" name="Unsqueeze_64637" inputs="functional_5/gru_5/while/gru_cell/add_4 Constant_64623" outputs="Unsqueeze_64637"/>
      <node op="openvino.ScatterUpdate" name="functional_5/gru_5/while/TensorArrayV2Write/TensorListSetItem" opset="3" inputs="Broadcast_64630 Reshape_64621 Unsqueeze_64637 Constant_64623" outputs="functional_5/gru_5/while/TensorArrayV2Write/TensorListSetItem"/>
      <output name="functional_5/gru_5/while/add_1"/>
      <output name="functional_5/gru_5/while/add"/>
      <output name="functional_5/gru_5/while/TensorArrayV2Write/TensorListSetItem"/>
      <output name="functional_5/gru_5/while/gru_cell/add_4"/>
      <output name="functional_5/gru_5/while/LogicalAnd_1"/>
    </graph>
  </node>
  <node op="openvino.Loop" name="functional_5/simple_rnn_5/while" opset="5" inputs="Constant_63475 functional_5/simple_rnn_5/while/LogicalAnd functional_5/simple_rnn_5/while/loop_counter:0 functional_5/simple_rnn_5/time:0 functional_5/simple_rnn_5/TensorArrayV2_1:0 functional_5/gru_5/zeros:0 functional_5/gru_5/transpose:0" outputs="functional_5/simple_rnn_5/while:3" condition="4" sources="2 3 4 5 6" results="2" back_edges="0 1 2 3 -1" input_slices="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0" output_slices="0 0 0 0 0">
    <graph as="body" name="body">
      <input name="functional_5/simple_rnn_5/while/functional_5/simple_rnn_5/while/loop_counter:0"/>
      <input name="functional_5/simple_rnn_5/while/Placeholder:0"/>
      <input name="functional_5/simple_rnn_5/while/Placeholder_1:0"/>
      <input name="functional_5/simple_rnn_5/while/Placeholder_2:0"/>
      <input name="functional_5/simple_rnn_5/while/TensorArrayV2Read/TensorListGetItem/functional_5/simple_rnn_5/TensorArrayUnstack/TensorListFromTensor:0"/>
      <constant name="functional_5/simple_rnn_5/while/add_1/y" type="int32" shape="">1</constant>
      <constant name="functional_5/simple_rnn_5/Max:0" type="int32" shape="">7</constant>
      <constant name="functional_5/simple_rnn_5/while/add/y" type="int32" shape="">1</constant>
      <constant name="functional_5/simple_rnn_5/while/Less/y" type="int32" shape="">7</constant>
      <constant name="Constant_64664" type="int32" shape="1">0</constant>
      <parameter name="Transpose_68398" type="float32" shape="4 3">
        -0.8476827 -0.18840265 -0.33085495 0.013448596 -0.30633748 -0.5346378 -0.11333698 -0.6738162
        0.06886929 0.591769 0.2876948 0.5880158
      </parameter>
      <parameter name="Transpose_68401" type="float32" shape="4 4">
        0.7775736 0.41625538 -0.41488087 0.22357267 -0.6059456 0.5018587 -0.36322635 0.4990334
        0.0791438 0.6058974 0.7892258 0.061217405 0.14814039 -0.45580447 0.2703023 0.83500504
      </parameter>
      <constant name="Constant_64642" type="int32" shape="1">0</constant>
      <constant name="Constant_64643" type="int32" shape="1">1</constant>
      <constant name="Constant_64645" type="int64" shape="1">0</constant>
      <constant name="Constant_64648" type="uint8" shape="">0</constant>
      <constant name="Constant_66199" type="int64" shape="1">-1</constant>
      <node op="openvino.Add" name="functional_5/simple_rnn_5/while/add_1" inputs="functional_5/simple_rnn_5/while/functional_5/simple_rnn_5/while/loop_counter:0 functional_5/simple_rnn_5/while/add_1/y" outputs="functional_5/simple_rnn_5/while/add_1" auto_broadcast="numpy"/>
      <node op="openvino.Less" name="functional_5/simple_rnn_5/while/Less_1" inputs="functional_5/simple_rnn_5/while/add_1 functional_5/simple_rnn_5/Max:0" outputs="functional_5/simple_rnn_5/while/Less_1" auto_broadcast="numpy"/>
      <node op="openvino.Add" name="functional_5/simple_rnn_5/while/add" inputs="functional_5/simple_rnn_5/while/Placeholder:0 functional_5/simple_rnn_5/while/add/y" outputs="functional_5/simple_rnn_5/while/add" auto_broadcast="numpy"/>
      <node op="openvino.Less" name="functional_5/simple_rnn_5/while/Less" inputs="functional_5/simple_rnn_5/while/add functional_5/simple_rnn_5/while/Less/y" outputs="functional_5/simple_rnn_5/while/Less" auto_broadcast="numpy"/>
      <node op="openvino.And" name="functional_5/simple_rnn_5/while/LogicalAnd_1" inputs="functional_5/simple_rnn_5/while/Less_1 functional_5/simple_rnn_5/while/Less" outputs="functional_5/simple_rnn_5/while/LogicalAnd_1" auto_broadcast="numpy"/>
      <node op="openvino.Gather" name="Gather_64665" opset="8" inputs="functional_5/simple_rnn_5/while/TensorArrayV2Read/TensorListGetItem/functional_5/simple_rnn_5/TensorArrayUnstack/TensorListFromTensor:0 functional_5/simple_rnn_5/while/Placeholder:0 Constant_64664" outputs="Gather_64665" batch_dims="0"/>
      <node op="openvino.MatMul" name="functional_5/simple_rnn_5/while/simple_rnn_cell/MatMul" inputs="Gather_64665 Transpose_68398" outputs="functional_5/simple_rnn_5/while/simple_rnn_cell/MatMul" transA="0" transB="1"/>
      <node op="openvino.MatMul" name="functional_5/simple_rnn_5/while/simple_rnn_cell/MatMul_1" inputs="functional_5/simple_rnn_5/while/Placeholder_2:0 Transpose_68401" outputs="functional_5/simple_rnn_5/while/simple_rnn_cell/MatMul_1" transA="0" transB="1"/>
      <node op="openvino.Add" name="functional_5/simple_rnn_5/while/simple_rnn_cell/add" inputs="functional_5/simple_rnn_5/while/simple_rnn_cell/MatMul functional_5/simple_rnn_5/while/simple_rnn_cell/MatMul_1" outputs="functional_5/simple_rnn_5/while/simple_rnn_cell/add" auto_broadcast="numpy"/>
      <node op="openvino.Tanh" name="functional_5/simple_rnn_5/while/simple_rnn_cell/Tanh" inputs="functional_5/simple_rnn_5/while/simple_rnn_cell/add" outputs="functional_5/simple_rnn_5/while/simple_rnn_cell/Tanh"/>
      <node op="openvino.Shape" name="ShapeOf_64641" opset="3" inputs="functional_5/simple_rnn_5/while/Placeholder_1:0" outputs="ShapeOf_64641" output_type="int32"/>
      <node op="openvino.Slice" name="Slice_64644" opset="8" inputs="ShapeOf_64641 Constant_64642 Constant_64643 Constant_64643 Constant_64645" outputs="Slice_64644"/>
      <node op="openvino.Shape" name="ShapeOf_64646" opset="3" inputs="functional_5/simple_rnn_5/while/simple_rnn_cell/Tanh" outputs="ShapeOf_64646" output_type="int32"/>
      <node op="openvino.Concat" name="Concat_64647" inputs="Slice_64644 ShapeOf_64646" outputs="Concat_64647" axis="0"/>
      <node op="openvino.Expand" name="Broadcast_64649" inputs="functional_5/simple_rnn_5/while/Placeholder_1:0 Concat_64647 Constant_64648" outputs="Broadcast_64649" mode="numpy"/>
      <node op="openvino.Reshape" name="Reshape_64640" inputs="functional_5/simple_rnn_5/while/Placeholder:0 Constant_66199" outputs="Reshape_64640" special_zero="0"/>
      <node op="openvino.Unsqueeze" name="Unsqueeze_64656" inputs="functional_5/simple_rnn_5/while/simple_rnn_cell/Tanh Constant_64642" outputs="Unsqueeze_64656"/>
      <node op="openvino.ScatterUpdate" name="functional_5/simple_rnn_5/while/TensorArrayV2Write/TensorListSetItem" opset="3" inputs="Broadcast_64649 Reshape_64640 Unsqueeze_64656 Constant_64642" outputs="functional_5/simple_rnn_5/while/TensorArrayV2Write/TensorListSetItem"/>
      <output name="functional_5/simple_rnn_5/while/add_1"/>
      <output name="functional_5/simple_rnn_5/while/add"/>
      <output name="functional_5/simple_rnn_5/while/TensorArrayV2Write/TensorListSetItem"/>
      <output name="functional_5/simple_rnn_5/while/simple_rnn_cell/Tanh"/>
      <output name="functional_5/simple_rnn_5/while/LogicalAnd_1"/>
    </graph>
  </node>
  <node op="openvino.Concat" name="Transpose_64855" inputs="functional_5/lstm_5/while:3 functional_5/gru_5/while:3 functional_5/simple_rnn_5/while:3" outputs="Transpose_64855" axis="2"/>
  <node op="openvino.Transpose" name="functional_5/dense_5/Tensordot/transpose" inputs="Transpose_64855 Constant_65393" outputs="functional_5/concatenate_5/concat:0"/>
  <node op="openvino.MatMul" name="functional_5/dense_5/BiasAdd" inputs="functional_5/concatenate_5/concat:0 Transpose_68416" outputs="y0" transA="0" transB="1"/>
  <output name="y0"/>
  <!-- input x0 [2 7 3]: 0.75572366 0.8597254 0.4008379 0.77331644 -1.123838 -1.3090627 1.4528664 -0.37818298 0.6514164 1.097569 0.36762777 0.80770344 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 -0.88739777 -0.15331832 2.6469743 0.0 0.0 0.0 -1.5346323 -1.45215 0.8296655 0.3004282 1.4555027 -0.47613078 0.3558794 -0.6954272 0.66484785 -->
  <!-- output y0 [2 7 5]: 0.0624 0.89946 0.04027 0.74331 0.26965 0.75681 -0.36937 -0.41626 0.21611 -0.4862 0.71657 0.12123 -0.50185 0.58758 0.25682 0.58427 0.58677 -0.40562 0.86896 0.32356 0.5993 0.046757 -0.3957 0.43338 -0.15643 0.38787 -0.33637 -0.27525 -0.0018796 -0.087025 0.13046 -0.36046 -0.1481 -0.17991 0.21696 0 0 0 0 0 0 0 0 0 0 -0.14187 0.58105 0.27886 0.38679 0.012344 0.15961 0.61979 -0.006692 0.62406 -0.33983 0.092198 -0.70048 0.1077 -0.58836 -0.92332 -0.12651 0.20142 0.58311 -0.011663 -0.15562 0.082357 0.50578 0.2149 0.42081 -0.088617 -->
  <!-- input x0 [2 7 3]: -2.082138 0.037543256 -0.8868576 -0.12948856 1.0146166 0.3873408 0.6268909 -0.79367447 -2.6718903 -1.1258968 0.26174167 -1.1691881 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 1.9798826 0.75358206 0.9486248 0.0 0.0 0.0 1.3731161 0.19621979 -0.6636469 -0.89776033 -0.2722581 -0.10687156 -0.9806726 -0.97360533 0.5667638 -->
  <!-- output y0 [2 7 5]: -0.20146 -0.80689 0.086058 -0.80188 -0.4572 -0.64855 0.22388 0.38632 -0.24239 0.36024 0.3287 -0.88165 -0.01454 -0.46405 -0.65284 0.08091 -1.1003 0.25973 -0.9009 -0.44775 -0.34212 -0.51197 0.37929 -0.70278 0.4292 -0.26035 0.1589 0.20324 -0.12434 0.46169 -0.013042 0.38899 0.016632 0.2171 0.058267 0 0 0 0 0 0 0 0 0 0 0.18814 1.1557 0.08441 1.028 0.4221 0.53323 0.51151 -0.15438 0.75736 -0.58824 0.84907 0.13497 -0.18287 0.70393 -0.5643 0.22645 -1.0506 0.17048 -0.63174 -0.50475 -0.45282 -0.96951 0.54224 -1.045 0.1831 -->
</graph>
