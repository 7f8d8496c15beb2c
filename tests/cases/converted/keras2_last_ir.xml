<?xml version="1.0" encoding="UTF-8"?>
<graph name="TensorFlow_Frontend_IR" version="1" opset="27">
  <input name="x0" type="float32" shape="N 7 3"/>
  <constant name="Constant_693" type="int32" shape="">-1</constant>
  <constant name="time" type="int32" shape="">0</constant>
  <constant name="Constant_4948" type="int64" shape="">1</constant>
  <constant name="Constant_4949" type="int64" shape="">0</constant>
  <constant name="while/loop_counter" type="int32" shape="">0</constant>
  <constant name="model_2/lstm_2/zeros/Const:0" type="float32" shape="">0</constant>
  <constant name="Constant_5070" type="int64" shape="1">0</constant>
  <constant name="Constant_4955" type="int64" shape="">0</constant>
  <constant name="Unsqueeze_528" type="int32" shape="1">4</constant>
  <constant name="transpose/perm" type="int32" shape="3">1 0 2</constant>
  <constant name="strided_slice_2/stack" type="int32" shape="1">-1</constant>
  <constant name="strided_slice_2/stack_1" type="int32" shape="1">0</constant>
  <constant name="strided_slice_2/stack_2" type="int32" shape="1">1</constant>
  <constant name="Constant_371" type="int32" shape="">-1</constant>
  <constant name="while/loop_counter_1" type="int32" shape="">0</constant>
  <constant name="time_1" type="int32" shape="">0</constant>
  <constant name="strided_slice_2/stack_3" type="int32" shape="1">-1</constant>
  <constant name="strided_slice_2/stack_1_1" type="int32" shape="1">0</constant>
  <constant name="strided_slice_2/stack_2_1" type="int32" shape="1">1</constant>
  <constant name="Constant_155" type="int32" shape="">-1</constant>
  <constant name="model_2/simple_rnn_2/while/loop_counter:0" type="int32" shape="">0</constant>
  <constant name="model_2/simple_rnn_2/time:0" type="int32" shape="">0</constant>
  <constant name="model_2/simple_rnn_2/strided_slice_3/stack:0" type="int32" shape="1">-1</constant>
  <constant name="model_2/simple_rnn_2/strided_slice_3/stack_1:0" type="int32" shape="1">0</constant>
  <constant name="model_2/simple_rnn_2/strided_slice_3/stack_2:0" type="int32" shape="1">1</constant>
  <parameter name="Transpose_4368" type="float32" shape="5 12">
    0.14464611 -0.48647764 0.42665124 0.33031082 -0.15203711 -0.36882716 -0.4102945 0.053968072
    -0.38537633 0.33579338 0.09481472 -0.12918818 -0.081597686 -0.109022796 -0.20966646 -0.4775687
    0.3726182 0.14997709 -0.09812176 -0.01591456 0.33453757 -0.3967731 -0.4956937 -0.13035545
    0.32254982 0.5418668 -0.26875147 -0.028784692 -0.1272991 0.43311214 0.23211896 0.41682446
    0.17703575 -0.49989408 0.5477649 0.099524975 -0.28460318 -0.005045533 -0.39519507 0.25453532
    0.07648045 0.5082785 -0.44540125 0.42217922 -0.50385225 0.19916189 0.06890303 0.41966665
    -0.5779258 0.24190426 -0.49406838 -0.29095665 0.11185604 0.0065713525 0.4618976 0.015310228
    0.48859727 0.51865554 -0.5147227 0.15496784
  </parameter>
  <node op="openvino.Shape" name="ShapeOf_4947" opset="3" inputs="x0" outputs="ShapeOf_4947" output_type="int32"/>
  <node op="openvino.Gather" name="Gather_4950" opset="8" inputs="ShapeOf_4947 Constant_4948 Constant_4949" outputs="model_2/simple_rnn_2/strided_slice_1:0" batch_dims="0"/>
  <node op="openvino.Less" name="while/Less" inputs="time model_2/simple_rnn_2/strided_slice_1:0" outputs="while/Less" auto_broadcast="numpy"/>
  <node op="openvino.Gather" name="Gather_4956" opset="8" inputs="ShapeOf_4947 Constant_5070 Constant_4955" outputs="model_2/gru_2/strided_slice:0" batch_dims="0"/>
  <node op="openvino.Concat" name="model_2/lstm_2/zeros/packed" inputs="model_2/gru_2/strided_slice:0 Unsqueeze_528" outputs="model_2/gru_2/zeros/packed:0" axis="0"/>
  <node op="openvino.Expand" name="model_2/lstm_2/zeros" opset="3" inputs="model_2/lstm_2/zeros/Const:0 model_2/gru_2/zeros/packed:0" outputs="model_2/gru_2/zeros:0" mode="numpy"/>
  <node op="openvino.Transpose" name="transpose" inputs="x0 transpose/perm" outputs="model_2/simple_rnn_2/transpose:0"/>
  <node op="openvino.Loop" name="while" opset="5" inputs="Constant_693 while/Less while/loop_counter time model_2/gru_2/zeros:0 model_2/gru_2/zeros:0 model_2/simple_rnn_2/strided_slice_1:0 model_2/simple_rnn_2/transpose:0" outputs="while" condition="5" sources="2 3 4 5 6 7" results="2" back_edges="0 1 3 4 -1 -1" input_slices="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 -1 1 1" output_slices="0 0 0 0 0">
    <graph as="body" name="body">
      <input name="while/while/loop_counter:0"/>
      <input name="while/Placeholder:0"/>
      <input name="while/Placeholder_2:0"/>
      <input name="while/Placeholder_3:0"/>
      <input name="while/strided_slice:0"/>
      <input name="while/TensorArrayV2Read/TensorListGetItem/TensorArrayUnstack/TensorListFromTensor:0"/>
      <constant name="while/add_2/y" type="int32" shape="">1</constant>
      <constant name="Constant_1234" type="int32" shape="1">0</constant>
      <parameter name="Transpose_4186" type="float32" shape="16 3">
        -0.2708608 -0.2189016 0.029371798 0.40735513 0.008545101 -0.4835459 0.4927197 0.5196639
        -0.5172987 -0.17618486 -0.2706538 -0.19959435 -0.5265898 -0.4208473 -0.09224662 -0.43793973
        -0.13816091 0.08834416 0.0506348 0.14168441 0.3966791 -0.5434317 0.46948582 0.23946226
        0.33323556 0.23339432 0.3080818 -0.244809 -0.29891387 -0.1475037 0.16514319 0.43206203
        -0.16028926 -0.42320156 -0.26180404 0.36868912 0.13528168 -0.3618188 -0.04576677 -0.16805872
        -0.35311776 -0.12679756 0.032623887 -0.47317934 -0.029041708 -0.470757 0.27068007 0.26931322
      </parameter>
      <parameter name="Transpose_4189" type="float32" shape="16 4">
        0.14621425 -0.23479736 -0.02574329 -0.14303148 -0.028287068 -0.5264587 -0.15830258 0.36399952
        0.2970002 -0.15946427 -0.27410838 0.057767544 -0.28251836 -0.033412963 -0.48042318 -0.20623772
        -0.33016315 0.092925504 -0.30299816 -0.3192543 0.12807132 0.24605355 0.26034304 -0.08613865
        0.14982222 0.51187134 -0.36610687 0.2997223 0.7590215 -0.05359187 -0.15463987 -0.08064465
        0.13060145 0.09484189 -0.042544108 0.0056972895 0.0027588361 0.12147026 0.29562667 -0.15008396
        -0.051771443 -0.24905477 -0.3186758 0.17183138 -0.030370085 0.28103644 -0.10025832 -0.048855275
        0.010209573 -0.3082398 0.029237514 -0.56739074 -0.1962951 0.030703066 0.06300328 0.24078903
        0.0059464485 -0.19802521 0.35837662 0.11055943 -0.16274735 -0.08471246 0.12935458 0.38586202
      </parameter>
      <parameter name="Constant_4897" type="float32" shape="1 16">
        0 0 0 0 1 1 1 1
        0 0 0 0 0 0 0 0
      </parameter>
      <constant name="while/split/split_dim" type="int32" shape="">1</constant>
      <constant name="Constant_1230" type="int32" shape="1">0</constant>
      <constant name="while/add_3/y" type="int32" shape="">1</constant>
      <node op="openvino.Add" name="while/add_2" inputs="while/Placeholder:0 while/add_2/y" outputs="while/add_2" auto_broadcast="numpy"/>
      <node op="openvino.Less" name="while/Less_1" inputs="while/add_2 while/strided_slice:0" outputs="while/Less_1" auto_broadcast="numpy"/>
      <node op="openvino.Squeeze" name="Squeeze_1235" inputs="while/TensorArrayV2Read/TensorListGetItem/TensorArrayUnstack/TensorListFromTensor:0 Constant_1234" outputs="Squeeze_1235"/>
      <node op="openvino.MatMul" name="while/MatMul" inputs="Squeeze_1235 Transpose_4186" outputs="while/MatMul" transA="0" transB="1"/>
      <node op="openvino.MatMul" name="while/MatMul_1" inputs="while/Placeholder_2:0 Transpose_4189" outputs="while/MatMul_1" transA="0" transB="1"/>
      <node op="openvino.Add" name="while/add" inputs="while/MatMul while/MatMul_1" outputs="while/add" auto_broadcast="numpy"/>
      <node op="openvino.Add" name="while/BiasAdd" inputs="while/add Constant_4897" outputs="while/BiasAdd" auto_broadcast="numpy"/>
      <node op="openvino.Split" name="while/split" inputs="while/BiasAdd while/split/split_dim" outputs="while/split.0 while/split.1 while/split.2 while/split.3" num_splits="4"/>
      <node op="openvino.Sigmoid" name="while/Sigmoid_1" inputs="while/split.1" outputs="while/Sigmoid_1"/>
      <node op="openvino.Mul" name="while/mul" inputs="while/Sigmoid_1 while/Placeholder_3:0" outputs="while/mul" auto_broadcast="numpy"/>
      <node op="openvino.Sigmoid" name="while/Sigmoid" inputs="while/split.0" outputs="while/Sigmoid"/>
      <node op="openvino.Tanh" name="while/Tanh" inputs="while/split.2" outputs="while/Tanh"/>
      <node op="openvino.Mul" name="while/mul_1" inputs="while/Sigmoid while/Tanh" outputs="while/mul_1" auto_broadcast="numpy"/>
      <node op="openvino.Add" name="while/add_1" inputs="while/mul while/mul_1" outputs="while/add_1" auto_broadcast="numpy"/>
      <node op="openvino.Sigmoid" name="while/Sigmoid_2" inputs="while/split.3" outputs="while/Sigmoid_2"/>
      <node op="openvino.Tanh" name="while/Tanh_1" inputs="while/add_1" outputs="while/Tanh_1"/>
      <node op="openvino.Mul" name="while/mul_2" inputs="while/Sigmoid_2 while/Tanh_1" outputs="while/mul_2" auto_broadcast="numpy"/>
      <node op="openvino.Unsqueeze" name="Unsqueeze_1231" inputs="while/mul_2 Constant_1230" outputs="Unsqueeze_1231"/>
      <node op="openvino.Add" name="while/add_3" inputs="while/while/loop_counter:0 while/add_3/y" outputs="while/add_3" auto_broadcast="numpy"/>
      <output name="while/add_3"/>
      <output name="while/add_2"/>
      <output name="Unsqueeze_1231"/>
      <output name="while/mul_2"/>
      <output name="while/add_1"/>
      <output name="while/Less_1"/>
    </graph>
  </node>
  <node op="openvino.StridedSlice" name="strided_slice_2" inputs="while strided_slice_2/stack strided_slice_2/stack_1 strided_slice_2/stack_2" outputs="model_2/lstm_2/PartitionedCall:0" begin_mask="0" end_mask="0" new_axis_mask="0" shrink_axis_mask="1" ellipsis_mask="0"/>
  <node op="openvino.Loop" name="while_1" opset="5" inputs="Constant_371 while/Less while/loop_counter_1 time_1 model_2/gru_2/zeros:0 model_2/simple_rnn_2/strided_slice_1:0 model_2/simple_rnn_2/transpose:0" outputs="while_1" condition="4" sources="2 3 4 5 6" results="2" back_edges="0 1 3 -1 -1" input_slices="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 -1 1 1" output_slices="0 0 0 0 0">
    <graph as="body" name="body">
      <input name="while/while/loop_counter:0_1"/>
      <input name="while/Placeholder:0_1"/>
      <input name="while/Placeholder_2:0_1"/>
      <input name="while/strided_slice:0_1"/>
      <input name="while/TensorArrayV2Read/TensorListGetItem/TensorArrayUnstack/TensorListFromTensor:0_1"/>
      <constant name="while/add_4/y" type="int32" shape="">1</constant>
      <constant name="Constant_1255" type="int32" shape="1">0</constant>
      <parameter name="Transpose_4250" type="float32" shape="12 3">
        0.0030908585 0.15612149 -0.51458126 -0.13218522 -0.51175064 0.17881393 -0.6274638 0.35006034
        0.42980427 -0.42479867 0.5533256 0.24349475 -0.26808864 0.025665998 -0.15244827 0.097863376
        0.19830763 -0.03461051 -0.012716472 0.43647605 0.09374863 0.28222317 -0.22515067 0.52436966
        -0.16781038 -0.37140423 -0.62356603 -0.18812424 0.59212047 -0.48115656 -0.3829883 0.11116284
        -0.586422 0.25341475 -0.48190296 0.301412
      </parameter>
      <constant name="while/split/split_dim_1" type="int32" shape="">1</constant>
      <parameter name="Transpose_4253" type="float32" shape="12 4">
        0.014429092 0.30493546 -0.5170639 0.33864778 -0.3686918 -0.03822971 -0.45548987 -0.5563862
        0.4828011 0.11620164 -0.26530042 0.21844229 0.17136955 0.020516282 -0.1452627 0.04730011
        0.17964984 -0.3846904 -0.37815407 0.004190754 0.08812824 -0.35594267 -0.17259133 0.31533238
        -0.10793858 -0.54574186 0.1618683 0.26139778 0.043144662 -0.07436671 0.2184531 -0.2975531
        -0.27980477 0.38171262 -0.19551225 0.11424853 -0.41974112 -0.3753331 -0.29218155 0.107155725
        -0.3149555 0.13415009 0.2494167 0.44742978 -0.44064766 0.09490445 0.03424965 0.21154289
      </parameter>
      <constant name="while/split_1/split_dim" type="int32" shape="">1</constant>
      <constant name="Constant_4898" type="float32" shape="1 1">1</constant>
      <constant name="Constant_1251" type="int32" shape="1">0</constant>
      <constant name="while/add_5/y" type="int32" shape="">1</constant>
      <node op="openvino.Add" name="while/add_4" inputs="while/Placeholder:0_1 while/add_4/y" outputs="while/add_4" auto_broadcast="numpy"/>
      <node op="openvino.Less" name="while/Less_3" inputs="while/add_4 while/strided_slice:0_1" outputs="while/Less_3" auto_broadcast="numpy"/>
      <node op="openvino.Squeeze" name="Squeeze_1256" inputs="while/TensorArrayV2Read/TensorListGetItem/TensorArrayUnstack/TensorListFromTensor:0_1 Constant_1255" outputs="Squeeze_1256"/>
      <node op="openvino.MatMul" name="while/MatMul_2" inputs="Squeeze_1256 Transpose_4250" outputs="while/MatMul_2" transA="0" transB="1"/>
      <node op="openvino.Split" name="while/split_2" inputs="while/MatMul_2 while/split/split_dim_1" outputs="while/split_2.0 while/split_2.1 while/split_2.2" num_splits="3"/>
      <node op="openvino.MatMul" name="while/MatMul_1_1" inputs="while/Placeholder_2:0_1 Transpose_4253" outputs="while/MatMul_1_1" transA="0" transB="1"/>
      <node op="openvino.Split" name="while/split_1" inputs="while/MatMul_1_1 while/split_1/split_dim" outputs="while/split_1.0 while/split_1.1 while/split_1.2" num_splits="3"/>
      <node op="openvino.Add" name="while/add_6" inputs="while/split_2.0 while/split_1.0" outputs="while/add_6" auto_broadcast="numpy"/>
      <node op="openvino.Sigmoid" name="while/Sigmoid_3" inputs="while/add_6" outputs="while/Sigmoid_3"/>
      <node op="openvino.Mul" name="while/mul_1_1" inputs="while/Sigmoid_3 while/Placeholder_2:0_1" outputs="while/mul_1_1" auto_broadcast="numpy"/>
      <node op="openvino.Sub" name="while/sub" inputs="Constant_4898 while/Sigmoid_3" outputs="while/sub" auto_broadcast="numpy"/>
      <node op="openvino.Add" name="while/add_1_1" inputs="while/split_2.1 while/split_1.1" outputs="while/add_1_1" auto_broadcast="numpy"/>
      <node op="openvino.Sigmoid" name="while/Sigmoid_1_1" inputs="while/add_1_1" outputs="while/Sigmoid_1_1"/>
      <node op="openvino.Mul" name="while/mul_3" inputs="while/Sigmoid_1_1 while/split_1.2" outputs="while/mul_3" auto_broadcast="numpy"/>
      <node op="openvino.Add" name="while/add_2_1" inputs="while/split_2.2 while/mul_3" outputs="while/add_2_1" auto_broadcast="numpy"/>
      <node op="openvino.Tanh" name="while/Tanh_2" inputs="while/add_2_1" outputs="while/Tanh_2"/>
      <node op="openvino.Mul" name="while/mul_2_1" inputs="while/sub while/Tanh_2" outputs="while/mul_2_1" auto_broadcast="numpy"/>
      <node op="openvino.Add" name="while/add_3_1" inputs="while/mul_1_1 while/mul_2_1" outputs="while/add_3_1" auto_broadcast="numpy"/>
      <node op="openvino.Unsqueeze" name="Unsqueeze_1252" inputs="while/add_3_1 Constant_1251" outputs="Unsqueeze_1252"/>
      <node op="openvino.Add" name="while/add_5" inputs="while/while/loop_counter:0_1 while/add_5/y" outputs="while/add_5" auto_broadcast="numpy"/>
      <output name="while/add_5"/>
      <output name="while/add_4"/>
      <output name="Unsqueeze_1252"/>
      <output name="while/add_3_1"/>
      <output name="while/Less_3"/>
    </graph>
  </node>
  <node op="openvino.StridedSlice" name="strided_slice_2_1" inputs="while_1 strided_slice_2/stack_3 strided_slice_2/stack_1_1 strided_slice_2/stack_2_1" outputs="model_2/gru_2/PartitionedCall:0" begin_mask="0" end_mask="0" new_axis_mask="0" shrink_axis_mask="1" ellipsis_mask="0"/>
  <node op="openvino.Loop" name="model_2/simple_rnn_2/while" opset="5" inputs="Constant_155 while/Less model_2/simple_rnn_2/while/loop_counter:0 model_2/simple_rnn_2/time:0 model_2/gru_2/zeros:0 model_2/simple_rnn_2/strided_slice_1:0 model_2/simple_rnn_2/transpose:0" outputs="model_2/simple_rnn_2/while:3" condition="4" sources="2 3 4 5 6" results="2" back_edges="0 1 3 -1 -1" input_slices="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 -1 1 1" output_slices="0 0 0 0 0">
    <graph as="body" name="body">
      <input name="model_2/simple_rnn_2/while/model_2/simple_rnn_2/while/loop_counter:0"/>
      <input name="model_2/simple_rnn_2/while/Placeholder:0"/>
      <input name="model_2/simple_rnn_2/while/Placeholder_2:0"/>
      <input name="model_2/simple_rnn_2/while/model_2/simple_rnn_2/strided_slice_1:0"/>
      <input name="model_2/simple_rnn_2/while/TensorArrayV2Read/TensorListGetItem/model_2/simple_rnn_2/TensorArrayUnstack/TensorListFromTensor:0"/>
      <constant name="model_2/simple_rnn_2/while/add/y" type="int32" shape="">1</constant>
      <constant name="Constant_1275" type="int32" shape="1">0</constant>
      <parameter name="Transpose_4316" type="float32" shape="4 3">
        -0.58079123 0.5228697 0.23428082 -0.6383604 0.5391803 -0.21741378 0.6232958 0.37492025
        0.76479256 0.41757703 0.6173439 0.21242833
      </parameter>
      <parameter name="Transpose_4319" type="float32" shape="4 4">
        -0.26543164 0.80558586 0.07392363 0.524512 0.84182066 -0.057625413 -0.09591776 0.52803105
        0.46384385 0.5815209 0.054596923 -0.6661091 -0.07571378 0.09769416 -0.99113786 -0.048672587
      </parameter>
      <constant name="Constant_1271" type="int32" shape="1">0</constant>
      <constant name="model_2/simple_rnn_2/while/add_1/y" type="int32" shape="">1</constant>
      <node op="openvino.Add" name="model_2/simple_rnn_2/while/add" inputs="model_2/simple_rnn_2/while/Placeholder:0 model_2/simple_rnn_2/while/add/y" outputs="model_2/simple_rnn_2/while/add" auto_broadcast="numpy"/>
      <node op="openvino.Less" name="model_2/simple_rnn_2/while/Less_1" inputs="model_2/simple_rnn_2/while/add model_2/simple_rnn_2/while/model_2/simple_rnn_2/strided_slice_1:0" outputs="model_2/simple_rnn_2/while/Less_1" auto_broadcast="numpy"/>
      <node op="openvino.Squeeze" name="Squeeze_1276" inputs="model_2/simple_rnn_2/while/TensorArrayV2Read/TensorListGetItem/model_2/simple_rnn_2/TensorArrayUnstack/TensorListFromTensor:0 Constant_1275" outputs="Squeeze_1276"/>
      <node op="openvino.MatMul" name="model_2/simple_rnn_2/while/simple_rnn_cell/MatMul" inputs="Squeeze_1276 Transpose_4316" outputs="model_2/simple_rnn_2/while/simple_rnn_cell/MatMul" transA="0" transB="1"/>
      <node op="openvino.MatMul" name="model_2/simple_rnn_2/while/simple_rnn_cell/MatMul_1" inputs="model_2/simple_rnn_2/while/Placeholder_2:0 Transpose_4319" outputs="model_2/simple_rnn_2/while/simple_rnn_cell/MatMul_1" transA="0" transB="1"/>
      <node op="openvino.Add" name="model_2/simple_rnn_2/while/simple_rnn_cell/add" inputs="model_2/simple_rnn_2/while/simple_rnn_cell/MatMul model_2/simple_rnn_2/while/simple_rnn_cell/MatMul_1" outputs="model_2/simple_rnn_2/while/simple_rnn_cell/add" auto_broadcast="numpy"/>
      <node op="openvino.Tanh" name="model_2/simple_rnn_2/while/simple_rnn_cell/Tanh" inputs="model_2/simple_rnn_2/while/simple_rnn_cell/add" outputs="model_2/simple_rnn_2/while/simple_rnn_cell/Tanh"/>
      <node op="openvino.Unsqueeze" name="Unsqueeze_1272" inputs="model_2/simple_rnn_2/while/simple_rnn_cell/Tanh Constant_1271" outputs="Unsqueeze_1272"/>
      <node op="openvino.Add" name="model_2/simple_rnn_2/while/add_1" inputs="model_2/simple_rnn_2/while/model_2/simple_rnn_2/while/loop_counter:0 model_2/simple_rnn_2/while/add_1/y" outputs="model_2/simple_rnn_2/while/add_1" auto_broadcast="numpy"/>
      <output name="model_2/simple_rnn_2/while/add_1"/>
      <output name="model_2/simple_rnn_2/while/add"/>
      <output name="Unsqueeze_1272"/>
      <output name="model_2/simple_rnn_2/while/simple_rnn_cell/Tanh"/>
      <output name="model_2/simple_rnn_2/while/Less_1"/>
    </graph>
  </node>
  <node op="openvino.StridedSlice" name="model_2/simple_rnn_2/strided_slice_3" inputs="model_2/simple_rnn_2/while:3 model_2/simple_rnn_2/strided_slice_3/stack:0 model_2/simple_rnn_2/strided_slice_3/stack_1:0 model_2/simple_rnn_2/strided_slice_3/stack_2:0" outputs="model_2/simple_rnn_2/strided_slice_3:0" begin_mask="0" end_mask="0" new_axis_mask="0" shrink_axis_mask="1" ellipsis_mask="0"/>
  <node op="openvino.Concat" name="model_2/concatenate_2/concat" inputs="model_2/lstm_2/PartitionedCall:0 model_2/gru_2/PartitionedCall:0 model_2/simple_rnn_2/strided_slice_3:0" outputs="model_2/concatenate_2/concat:0" axis="1"/>
  <node op="openvino.MatMul" name="model_2/dense_2/BiasAdd" inputs="model_2/concatenate_2/concat:0 Transpose_4368" outputs="y0" transA="0" transB="1"/>
  <output name="y0"/>
  <!-- input x0 [2 7 3]: -0.11135366 1.6011308 0.7523313 -1.0348346 -1.4902178 0.15912025 1.2043779 -1.0454764 -0.9293965 2.4026458 0.030077182 -0.33135888 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.6824508 -0.020575933 -0.3470735 0.0 0.0 0.0 -0.09330515 0.19833924 2.6774342 -0.002208076 -1.0870743 1.5941716 -1.0305115 -1.0347419 1.8125752 -->
  <!-- output y0 [2 5]: -0.1461 0.40629 -0.33175 0.033833 0.47209 0.57272 -0.39104 0.69608 -0.057336 -1.3116 -->
  <!-- input x0 [2 7 3]: 0.44699323 -1.0085104 0.10123734 1.4180198 -0.9041033 0.2166429 2.445167 -0.12580198 -1.6670705 -0.37824023 -0.27826482 -0.51838505 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 -0.45497835 0.36856988 -1.7854403 0.0 0.0 0.0 -1.2197685 -0.49316227 0.32113153 -2.0576005 1.561452 -0.96527904 2.163851 -1.539006 0.86365086 -->
  <!-- output y0 [2 5]: -0.087055 -0.082684 -0.13048 0.071358 0.5436 0.35016 -0.40793 1.0126 1.0253 -1.5288 -->
</graph>
