<?xml version="1.0" encoding="UTF-8"?>
<graph name="main" version="1" opset="27">
  <input name="x0" type="float32" shape="2 7 3"/>
  <state name="gru_9/Variable" type="float32" shape="2 4" next="while3">0 0 0 0 0 0 0 0</state>
  <state name="lstm_9/Variable" type="float32" shape="2 4" next="while9">0 0 0 0 0 0 0 0</state>
  <state name="lstm_9/Variable_1" type="float32" shape="2 4" next="while8">0 0 0 0 0 0 0 0</state>
  <state name="simple_rnn_9/Variable" type="float32" shape="2 4" next="model_9/simple_rnn_9/while3">0 0 0 0 0 0 0 0</state>
  <parameter name="arith.constant4" type="float32" shape="2 4">0 0 0 0 0 0 0 0</parameter>
  <constant name="arith.constant1" type="int32" shape="2">2 4</constant>
  <constant name="arith.constant" type="int32" shape="">7</constant>
  <constant name="arith.constant3" type="int32" shape="3">1 0 2</constant>
  <constant name="arith.constant2" type="int32" shape="">0</constant>
  <constant name="model_9/dense_9/Tensordot/MatMul" type="int32" shape="3">2 7 12</constant>
  <parameter name="model_9/dense_9/Tensordot/MatMul2" type="float32" shape="5 12">
    0.14464611 -0.48647764 0.42665124 0.33031082 -0.15203711 -0.36882716 -0.4102945 0.053968072
    -0.38537633 0.33579338 0.09481472 -0.12918818 -0.081597686 -0.109022796 -0.20966646 -0.4775687
    0.3726182 0.14997709 -0.09812176 -0.01591456 0.33453757 -0.3967731 -0.4956937 -0.13035545
    0.32254982 0.5418668 -0.26875147 -0.028784692 -0.1272991 0.43311214 0.23211896 0.41682446
    0.17703575 -0.49989408 0.5477649 0.099524975 -0.28460318 -0.005045533 -0.39519507 0.25453532
    0.07648045 0.5082785 -0.44540125 0.42217922 -0.50385225 0.19916189 0.06890303 0.41966665
    -0.5779258 0.24190426 -0.49406838 -0.29095665 0.11185604 0.0065713525 0.4618976 0.015310228
    0.48859727 0.51865554 -0.5147227 0.15496784
  </parameter>
  <node op="tflite.FlexTensorListReserve" inputs="arith.constant1 arith.constant" outputs="model_9/simple_rnn_9/TensorArrayV2_1"/>
  <node op="tflite.Transpose" inputs="x0 arith.constant3" outputs="model_9/simple_rnn_9/transpose">
    <result name="model_9/simple_rnn_9/transpose" type="float32"/>
  </node>
  <node op="tflite.ReadVariable" inputs="gru_9/Variable" outputs="model_9/gru_9/Read/ReadVariableOp">
    <result name="model_9/gru_9/Read/ReadVariableOp" type="float32"/>
  </node>
  <node op="tflite.While" inputs="arith.constant2 arith.constant2 model_9/simple_rnn_9/TensorArrayV2_1 model_9/gru_9/Read/ReadVariableOp model_9/simple_rnn_9/transpose" outputs="while while1 while2 while3 while4">
    <graph as="condition" name="condition">
      <input name="while_cond_arg0" type="int32"/>
      <input name="while_cond_arg1" type="int32"/>
      <input name="while_cond_arg2"/>
      <input name="while_cond_arg3" type="float32"/>
      <input name="while_cond_arg4" type="float32"/>
      <constant name="arith.constant5" type="int32" shape="">7</constant>
      <node op="tflite.Less" inputs="while_cond_arg1 arith.constant5" outputs="while/Less">
        <result name="while/Less" type="bool"/>
      </node>
      <output name="while/Less"/>
    </graph>
    <graph as="body" name="body">
      <input name="while_body_arg0" type="int32"/>
      <input name="while_body_arg1" type="int32"/>
      <input name="while_body_arg2"/>
      <input name="while_body_arg3" type="float32"/>
      <input name="while_body_arg4" type="float32"/>
      <constant name="arith.constant6" type="int32" shape="">1</constant>
      <parameter name="while/MatMul_1" type="float32" shape="12 4">
        0.014429092 0.30493546 -0.5170639 0.33864778 -0.3686918 -0.03822971 -0.45548987 -0.5563862
        0.4828011 0.11620164 -0.26530042 0.21844229 0.17136955 0.020516282 -0.1452627 0.04730011
        0.17964984 -0.3846904 -0.37815407 0.004190754 0.08812824 -0.35594267 -0.17259133 0.31533238
        -0.10793858 -0.54574186 0.1618683 0.26139778 0.043144662 -0.07436671 0.2184531 -0.2975531
        -0.27980477 0.38171262 -0.19551225 0.11424853 -0.41974112 -0.3753331 -0.29218155 0.107155725
        -0.3149555 0.13415009 0.2494167 0.44742978 -0.44064766 0.09490445 0.03424965 0.21154289
      </parameter>
      <parameter name="while/MatMul" type="float32" shape="12 3">
        0.0030908585 0.15612149 -0.51458126 -0.13218522 -0.51175064 0.17881393 -0.6274638 0.35006034
        0.42980427 -0.42479867 0.5533256 0.24349475 -0.26808864 0.025665998 -0.15244827 0.097863376
        0.19830763 -0.03461051 -0.012716472 0.43647605 0.09374863 0.28222317 -0.22515067 0.52436966
        -0.16781038 -0.37140423 -0.62356603 -0.18812424 0.59212047 -0.48115656 -0.3829883 0.11116284
        -0.586422 0.25341475 -0.48190296 0.301412
      </parameter>
      <constant name="while/sub/x" type="float32" shape="">1</constant>
      <node op="tflite.Add" inputs="while_body_arg1 arith.constant6" outputs="while/add_4" activation="none" power_of_two="1">
        <result name="while/add_4" type="int32"/>
      </node>
      <node op="tflite.FullyConnected" inputs="while_body_arg3 while/MatMul_1 -" outputs="while/MatMul_11" activation="none" weights_format="default" keepdims="0" asymmetric_inputs="0">
        <result name="while/MatMul_11" type="float32"/>
      </node>
      <node op="tflite.Split" inputs="arith.constant6 while/MatMul_11" outputs="while/split_1 while/split_11 while/split_12">
        <result name="while/split_1" type="float32"/>
        <result name="while/split_11" type="float32"/>
        <result name="while/split_12" type="float32"/>
      </node>
      <node op="tflite.Gather" inputs="while_body_arg4 while_body_arg1" outputs="while/TensorArrayV2Read/TensorListGetItem" axis="0" batch_dims="0">
        <result name="while/TensorArrayV2Read/TensorListGetItem" type="float32"/>
      </node>
      <node op="tflite.FullyConnected" inputs="while/TensorArrayV2Read/TensorListGetItem while/MatMul -" outputs="while/MatMul1" activation="none" weights_format="default" keepdims="0" asymmetric_inputs="0">
        <result name="while/MatMul1" type="float32"/>
      </node>
      <node op="tflite.Split" inputs="arith.constant6 while/MatMul1" outputs="while/split while/split1 while/split2">
        <result name="while/split" type="float32"/>
        <result name="while/split1" type="float32"/>
        <result name="while/split2" type="float32"/>
      </node>
      <node op="tflite.Add" inputs="while/split while/split_1" outputs="while/add" activation="none" power_of_two="1">
        <result name="while/add" type="float32"/>
      </node>
      <node op="tflite.Sigmoid" inputs="while/add" outputs="while/Sigmoid">
        <result name="while/Sigmoid" type="float32"/>
      </node>
      <node op="tflite.Mul" inputs="while/Sigmoid while_body_arg3" outputs="while/mul_1" activation="none">
        <result name="while/mul_1" type="float32"/>
      </node>
      <node op="tflite.Sub" inputs="while/sub/x while/Sigmoid" outputs="while/sub" activation="none" power_of_two="1">
        <result name="while/sub" type="float32"/>
      </node>
      <node op="tflite.Add" inputs="while/split1 while/split_11" outputs="while/add_1" activation="none" power_of_two="1">
        <result name="while/add_1" type="float32"/>
      </node>
      <node op="tflite.Sigmoid" inputs="while/add_1" outputs="while/Sigmoid_1">
        <result name="while/Sigmoid_1" type="float32"/>
      </node>
      <node op="tflite.Mul" inputs="while/Sigmoid_1 while/split_12" outputs="while/mul" activation="none">
        <result name="while/mul" type="float32"/>
      </node>
      <node op="tflite.Add" inputs="while/split2 while/mul" outputs="while/add_2" activation="none" power_of_two="1">
        <result name="while/add_2" type="float32"/>
      </node>
      <node op="tflite.Tanh" inputs="while/add_2" outputs="while/Tanh">
        <result name="while/Tanh" type="float32"/>
      </node>
      <node op="tflite.Mul" inputs="while/sub while/Tanh" outputs="while/mul_2" activation="none">
        <result name="while/mul_2" type="float32"/>
      </node>
      <node op="tflite.Add" inputs="while/mul_1 while/mul_2" outputs="while/add_3" activation="none" power_of_two="1">
        <result name="while/add_3" type="float32"/>
      </node>
      <node op="tflite.FlexTensorListSetItem" inputs="while_body_arg2 while_body_arg1 while/add_3" outputs="while/TensorArrayV2Write/TensorListSetItem"/>
      <node op="tflite.Add" inputs="while_body_arg0 arith.constant6" outputs="while/add_5" activation="none" power_of_two="1">
        <result name="while/add_5" type="int32"/>
      </node>
      <output name="while/add_5"/>
      <output name="while/add_4"/>
      <output name="while/TensorArrayV2Write/TensorListSetItem"/>
      <output name="while/add_3"/>
      <output name="while_body_arg4"/>
    </graph>
    <result name="while" type="int32"/>
    <result name="while1" type="int32"/>
    <result name="while3" type="float32"/>
    <result name="while4" type="float32"/>
  </node>
  <node op="tflite.FlexTensorListStack" inputs="while2 arith.constant1" outputs="TensorArrayV2Stack/TensorListStack">
    <result name="TensorArrayV2Stack/TensorListStack" type="float32"/>
  </node>
  <node op="tflite.Transpose" inputs="TensorArrayV2Stack/TensorListStack arith.constant3" outputs="transpose_1">
    <result name="transpose_1" type="float32"/>
  </node>
  <node op="tflite.ReadVariable" inputs="lstm_9/Variable" outputs="model_9/lstm_9/Read_1/ReadVariableOp">
    <result name="model_9/lstm_9/Read_1/ReadVariableOp" type="float32"/>
  </node>
  <node op="tflite.ReadVariable" inputs="lstm_9/Variable_1" outputs="model_9/lstm_9/Read/ReadVariableOp">
    <result name="model_9/lstm_9/Read/ReadVariableOp" type="float32"/>
  </node>
  <node op="tflite.While" inputs="arith.constant2 arith.constant2 model_9/simple_rnn_9/TensorArrayV2_1 model_9/lstm_9/Read/ReadVariableOp model_9/lstm_9/Read_1/ReadVariableOp model_9/simple_rnn_9/transpose" outputs="while5 while6 while7 while8 while9 while10">
    <graph as="condition" name="condition">
      <input name="while1_cond_arg0" type="int32"/>
      <input name="while1_cond_arg1" type="int32"/>
      <input name="while1_cond_arg2"/>
      <input name="while1_cond_arg3" type="float32"/>
      <input name="while1_cond_arg4" type="float32"/>
      <input name="while1_cond_arg5" type="float32"/>
      <constant name="arith.constant7" type="int32" shape="">7</constant>
      <node op="tflite.Less" inputs="while1_cond_arg1 arith.constant7" outputs="while/Less1">
        <result name="while/Less1" type="bool"/>
      </node>
      <output name="while/Less1"/>
    </graph>
    <graph as="body" name="body">
      <input name="while1_body_arg0" type="int32"/>
      <input name="while1_body_arg1" type="int32"/>
      <input name="while1_body_arg2"/>
      <input name="while1_body_arg3" type="float32"/>
      <input name="while1_body_arg4" type="float32"/>
      <input name="while1_body_arg5" type="float32"/>
      <constant name="arith.constant8" type="int32" shape="">1</constant>
      <parameter name="while/MatMul_12" type="float32" shape="16 4">
        0.14621425 -0.23479736 -0.02574329 -0.14303148 -0.028287068 -0.5264587 -0.15830258 0.36399952
        0.2970002 -0.15946427 -0.27410838 0.057767544 -0.28251836 -0.033412963 -0.48042318 -0.20623772
        -0.33016315 0.092925504 -0.30299816 -0.3192543 0.12807132 0.24605355 0.26034304 -0.08613865
        0.14982222 0.51187134 -0.36610687 0.2997223 0.7590215 -0.05359187 -0.15463987 -0.08064465
        0.13060145 0.09484189 -0.042544108 0.0056972895 0.0027588361 0.12147026 0.29562667 -0.15008396
        -0.051771443 -0.24905477 -0.3186758 0.17183138 -0.030370085 0.28103644 -0.10025832 -0.048855275
        0.010209573 -0.3082398 0.029237514 -0.56739074 -0.1962951 0.030703066 0.06300328 0.24078903
        0.0059464485 -0.19802521 0.35837662 0.11055943 -0.16274735 -0.08471246 0.12935458 0.38586202
      </parameter>
      <parameter name="while/MatMul2" type="float32" shape="16 3">
        -0.2708608 -0.2189016 0.029371798 0.40735513 0.008545101 -0.4835459 0.4927197 0.5196639
        -0.5172987 -0.17618486 -0.2706538 -0.19959435 -0.5265898 -0.4208473 -0.09224662 -0.43793973
        -0.13816091 0.08834416 0.0506348 0.14168441 0.3966791 -0.5434317 0.46948582 0.23946226
        0.33323556 0.23339432 0.3080818 -0.244809 -0.29891387 -0.1475037 0.16514319 0.43206203
        -0.16028926 -0.42320156 -0.26180404 0.36868912 0.13528168 -0.3618188 -0.04576677 -0.16805872
        -0.35311776 -0.12679756 0.032623887 -0.47317934 -0.029041708 -0.470757 0.27068007 0.26931322
      </parameter>
      <parameter name="model_9/lstm_9/Read_4/ReadVariableOp1" type="float32" shape="16">
        0 0 0 0 1 1 1 1
        0 0 0 0 0 0 0 0
      </parameter>
      <node op="tflite.Add" inputs="while1_body_arg1 arith.constant8" outputs="while/add_21" activation="none" power_of_two="1">
        <result name="while/add_21" type="int32"/>
      </node>
      <node op="tflite.FullyConnected" inputs="while1_body_arg3 while/MatMul_12 -" outputs="while/MatMul_13" activation="none" weights_format="default" keepdims="0" asymmetric_inputs="0">
        <result name="while/MatMul_13" type="float32"/>
      </node>
      <node op="tflite.Gather" inputs="while1_body_arg5 while1_body_arg1" outputs="while/TensorArrayV2Read/TensorListGetItem1" axis="0" batch_dims="0">
        <result name="while/TensorArrayV2Read/TensorListGetItem1" type="float32"/>
      </node>
      <node op="tflite.FullyConnected" inputs="while/TensorArrayV2Read/TensorListGetItem1 while/MatMul2 -" outputs="while/MatMul3" activation="none" weights_format="default" keepdims="0" asymmetric_inputs="0">
        <result name="while/MatMul3" type="float32"/>
      </node>
      <node op="tflite.Add" inputs="while/MatMul3 while/MatMul_13" outputs="while/add1" activation="none" power_of_two="1">
        <result name="while/add1" type="float32"/>
      </node>
      <node op="tflite.Add" inputs="while/add1 model_9/lstm_9/Read_4/ReadVariableOp1" outputs="while/BiasAdd" activation="none" power_of_two="1">
        <result name="while/BiasAdd" type="float32"/>
      </node>
      <node op="tflite.Split" inputs="arith.constant8 while/BiasAdd" outputs="while/split3 while/split4 while/split5 while/split6">
        <result name="while/split3" type="float32"/>
        <result name="while/split4" type="float32"/>
        <result name="while/split5" type="float32"/>
        <result name="while/split6" type="float32"/>
      </node>
      <node op="tflite.Sigmoid" inputs="while/split3" outputs="while/Sigmoid1">
        <result name="while/Sigmoid1" type="float32"/>
      </node>
      <node op="tflite.Sigmoid" inputs="while/split4" outputs="while/Sigmoid_11">
        <result name="while/Sigmoid_11" type="float32"/>
      </node>
      <node op="tflite.Mul" inputs="while/Sigmoid_11 while1_body_arg4" outputs="while/mul1" activation="none">
        <result name="while/mul1" type="float32"/>
      </node>
      <node op="tflite.Sigmoid" inputs="while/split6" outputs="while/Sigmoid_2">
        <result name="while/Sigmoid_2" type="float32"/>
      </node>
      <node op="tflite.Tanh" inputs="while/split5" outputs="while/Tanh1">
        <result name="while/Tanh1" type="float32"/>
      </node>
      <node op="tflite.Mul" inputs="while/Sigmoid1 while/Tanh1" outputs="while/mul_11" activation="none">
        <result name="while/mul_11" type="float32"/>
      </node>
      <node op="tflite.Add" inputs="while/mul1 while/mul_11" outputs="while/add_11" activation="none" power_of_two="1">
        <result name="while/add_11" type="float32"/>
      </node>
      <node op="tflite.Tanh" inputs="while/add_11" outputs="while/Tanh_1">
        <result name="while/Tanh_1" type="float32"/>
      </node>
      <node op="tflite.Mul" inputs="while/Sigmoid_2 while/Tanh_1" outputs="while/mul_21" activation="none">
        <result name="while/mul_21" type="float32"/>
      </node>
      <node op="tflite.FlexTensorListSetItem" inputs="while1_body_arg2 while1_body_arg1 while/mul_21" outputs="while/TensorArrayV2Write/TensorListSetItem1"/>
      <node op="tflite.Add" inputs="while1_body_arg0 arith.constant8" outputs="while/add_31" activation="none" power_of_two="1">
        <result name="while/add_31" type="int32"/>
      </node>
      <output name="while/add_31"/>
      <output name="while/add_21"/>
      <output name="while/TensorArrayV2Write/TensorListSetItem1"/>
      <output name="while/mul_21"/>
      <output name="while/add_11"/>
      <output name="while1_body_arg5"/>
    </graph>
    <result name="while5" type="int32"/>
    <result name="while6" type="int32"/>
    <result name="while8" type="float32"/>
    <result name="while9" type="float32"/>
    <result name="while10" type="float32"/>
  </node>
  <node op="tflite.FlexTensorListStack" inputs="while7 arith.constant1" outputs="TensorArrayV2Stack/TensorListStack1">
    <result name="TensorArrayV2Stack/TensorListStack1" type="float32"/>
  </node>
  <node op="tflite.Transpose" inputs="TensorArrayV2Stack/TensorListStack1 arith.constant3" outputs="transpose_11">
    <result name="transpose_11" type="float32"/>
  </node>
  <node op="tflite.ReadVariable" inputs="simple_rnn_9/Variable" outputs="model_9/simple_rnn_9/ReadVariableOp">
    <result name="model_9/simple_rnn_9/ReadVariableOp" type="float32"/>
  </node>
  <node op="tflite.While" inputs="arith.constant2 arith.constant2 model_9/simple_rnn_9/TensorArrayV2_1 model_9/simple_rnn_9/ReadVariableOp model_9/simple_rnn_9/transpose" outputs="model_9/simple_rnn_9/while model_9/simple_rnn_9/while1 model_9/simple_rnn_9/while2 model_9/simple_rnn_9/while3 model_9/simple_rnn_9/while4">
    <graph as="condition" name="condition">
      <input name="model_9/simple_rnn_9/while_cond_arg0" type="int32"/>
      <input name="model_9/simple_rnn_9/while_cond_arg1" type="int32"/>
      <input name="model_9/simple_rnn_9/while_cond_arg2"/>
      <input name="model_9/simple_rnn_9/while_cond_arg3" type="float32"/>
      <input name="model_9/simple_rnn_9/while_cond_arg4" type="float32"/>
      <constant name="arith.constant9" type="int32" shape="">7</constant>
      <node op="tflite.Less" inputs="model_9/simple_rnn_9/while_cond_arg1 arith.constant9" outputs="model_9/simple_rnn_9/while/Less">
        <result name="model_9/simple_rnn_9/while/Less" type="bool"/>
      </node>
      <output name="model_9/simple_rnn_9/while/Less"/>
    </graph>
    <graph as="body" name="body">
      <input name="model_9/simple_rnn_9/while_body_arg0" type="int32"/>
      <input name="model_9/simple_rnn_9/while_body_arg1" type="int32"/>
      <input name="model_9/simple_rnn_9/while_body_arg2"/>
      <input name="model_9/simple_rnn_9/while_body_arg3" type="float32"/>
      <input name="model_9/simple_rnn_9/while_body_arg4" type="float32"/>
      <constant name="arith.constant10" type="int32" shape="">1</constant>
      <parameter name="model_9/simple_rnn_9/while/simple_rnn_cell/MatMul_1" type="float32" shape="4 4">
        -0.26543164 0.80558586 0.07392363 0.524512 0.84182066 -0.057625413 -0.09591776 0.52803105
        0.46384385 0.5815209 0.054596923 -0.6661091 -0.07571378 0.09769416 -0.99113786 -0.048672587
      </parameter>
      <parameter name="model_9/simple_rnn_9/while/simple_rnn_cell/MatMul" type="float32" shape="4 3">
        -0.58079123 0.5228697 0.23428082 -0.6383604 0.5391803 -0.21741378 0.6232958 0.37492025
        0.76479256 0.41757703 0.6173439 0.21242833
      </parameter>
      <node op="tflite.Add" inputs="model_9/simple_rnn_9/while_body_arg0 arith.constant10" outputs="model_9/simple_rnn_9/while/add_1" activation="none" power_of_two="1">
        <result name="model_9/simple_rnn_9/while/add_1" type="int32"/>
      </node>
      <node op="tflite.Add" inputs="model_9/simple_rnn_9/while_body_arg1 arith.constant10" outputs="model_9/simple_rnn_9/while/add" activation="none" power_of_two="1">
        <result name="model_9/simple_rnn_9/while/add" type="int32"/>
      </node>
      <node op="tflite.FullyConnected" inputs="model_9/simple_rnn_9/while_body_arg3 model_9/simple_rnn_9/while/simple_rnn_cell/MatMul_1 -" outputs="model_9/simple_rnn_9/while/simple_rnn_cell/MatMul_11" activation="none" weights_format="default" keepdims="0" asymmetric_inputs="0">
        <result name="model_9/simple_rnn_9/while/simple_rnn_cell/MatMul_11" type="float32"/>
      </node>
      <node op="tflite.Gather" inputs="model_9/simple_rnn_9/while_body_arg4 model_9/simple_rnn_9/while_body_arg1" outputs="model_9/simple_rnn_9/while/TensorArrayV2Read/TensorListGetItem" axis="0" batch_dims="0">
        <result name="model_9/simple_rnn_9/while/TensorArrayV2Read/TensorListGetItem" type="float32"/>
      </node>
      <node op="tflite.FullyConnected" inputs="model_9/simple_rnn_9/while/TensorArrayV2Read/TensorListGetItem model_9/simple_rnn_9/while/simple_rnn_cell/MatMul -" outputs="model_9/simple_rnn_9/while/simple_rnn_cell/MatMul1" activation="none" weights_format="default" keepdims="0" asymmetric_inputs="0">
        <result name="model_9/simple_rnn_9/while/simple_rnn_cell/MatMul1" type="float32"/>
      </node>
      <node op="tflite.Add" inputs="model_9/simple_rnn_9/while/simple_rnn_cell/MatMul1 model_9/simple_rnn_9/while/simple_rnn_cell/MatMul_11" outputs="model_9/simple_rnn_9/while/simple_rnn_cell/add" activation="none" power_of_two="1">
        <result name="model_9/simple_rnn_9/while/simple_rnn_cell/add" type="float32"/>
      </node>
      <node op="tflite.Tanh" inputs="model_9/simple_rnn_9/while/simple_rnn_cell/add" outputs="model_9/simple_rnn_9/while/simple_rnn_cell/Tanh">
        <result name="model_9/simple_rnn_9/while/simple_rnn_cell/Tanh" type="float32"/>
      </node>
      <node op="tflite.FlexTensorListSetItem" inputs="model_9/simple_rnn_9/while_body_arg2 model_9/simple_rnn_9/while_body_arg1 model_9/simple_rnn_9/while/simple_rnn_cell/Tanh" outputs="model_9/simple_rnn_9/while/TensorArrayV2Write/TensorListSetItem"/>
      <output name="model_9/simple_rnn_9/while/add_1"/>
      <output name="model_9/simple_rnn_9/while/add"/>
      <output name="model_9/simple_rnn_9/while/TensorArrayV2Write/TensorListSetItem"/>
      <output name="model_9/simple_rnn_9/while/simple_rnn_cell/Tanh"/>
      <output name="model_9/simple_rnn_9/while_body_arg4"/>
    </graph>
    <result name="model_9/simple_rnn_9/while" type="int32"/>
    <result name="model_9/simple_rnn_9/while1" type="int32"/>
    <result name="model_9/simple_rnn_9/while3" type="float32"/>
    <result name="model_9/simple_rnn_9/while4" type="float32"/>
  </node>
  <node op="tflite.FlexTensorListStack" inputs="model_9/simple_rnn_9/while2 arith.constant1" outputs="model_9/simple_rnn_9/TensorArrayV2Stack/TensorListStack">
    <result name="model_9/simple_rnn_9/TensorArrayV2Stack/TensorListStack" type="float32"/>
  </node>
  <node op="tflite.Transpose" inputs="model_9/simple_rnn_9/TensorArrayV2Stack/TensorListStack arith.constant3" outputs="model_9/simple_rnn_9/transpose_1">
    <result name="model_9/simple_rnn_9/transpose_1" type="float32"/>
  </node>
  <node op="tflite.Concat" inputs="transpose_11 transpose_1 model_9/simple_rnn_9/transpose_1" outputs="model_9/concatenate_9/concat" axis="2" activation="none">
    <result name="model_9/concatenate_9/concat" type="float32"/>
  </node>
  <node op="tflite.Reshape" inputs="model_9/concatenate_9/concat model_9/dense_9/Tensordot/MatMul" outputs="model_9/dense_9/Tensordot/MatMul3">
    <result name="model_9/dense_9/Tensordot/MatMul3" type="float32"/>
  </node>
  <node op="tflite.FullyConnected" inputs="model_9/dense_9/Tensordot/MatMul3 model_9/dense_9/Tensordot/MatMul2 -" outputs="y0" activation="none" weights_format="default" keepdims="1" asymmetric_inputs="0">
    <result name="y0" type="float32"/>
  </node>
  <output name="y0"/>
  <!-- input x0 [2 7 3]: -0.9862378 0.8029656 1.058103 0.5471461 0.87257093 -0.8911884 -0.87163204 -0.61689425 0.7005334 0.94129574 0.9045012 0.16725406 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.06198911 -1.0308043 1.3703847 0.0 0.0 0.0 -0.045214366 -0.67213964 0.7475854 0.89125764 0.31458205 -2.907135 -0.05481761 -0.07410344 -0.1067058 -->
  <!-- output y0 [2 7 5]: 0.018678 -0.46712 0.13215 -0.11048 0.44197 -0.023095 -0.47968 0.080077 -0.066841 0.34747 -0.005909 -0.06722 0.096081 -0.6111 0.20945 0.30386 -0.75538 0.51207 0.4805 -0.81023 -0.023303 0.4499 -0.22631 -0.58573 0.12553 0.27045 -0.5221 0.23596 0.46012 -0.57071 -0.18573 0.52661 -0.095406 -0.50846 0.14437 0 0 0 0 0 0 0 0 0 0 0.28005 -0.25751 0.67633 0.10839 -1.0747 0.26411 0.068688 -0.024929 0.1118 -0.51386 0.20761 -0.099581 0.49063 0.3572 -0.95247 -0.24388 0.29793 -0.42714 -0.021963 0.21122 -0.56119 0.40305 0.16518 0.0031503 0.15656 -->
  <!-- input x0 [2 7 3]: 0.6230125 0.24945904 -0.24232572 -1.4623855 0.6763117 -0.25031805 0.16119497 1.1601126 0.8505071 0.19054349 -0.8964959 -0.8486873 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.19632764 -0.65674436 3.1450343 0.0 0.0 0.0 0.53367 0.5310199 0.30975074 1.4146775 -0.14000884 1.0099038 -1.472276 1.0191976 0.5403652 -->
  <!-- output y0 [2 7 5]: 0.26057 -0.52855 0.26437 0.62566 -0.67789 -0.29863 0.62271 -0.72668 -0.60894 1.3001 0.035915 -0.78988 0.39785 0.24812 0.11101 -0.025831 0.37217 -0.49782 -0.44894 0.64711 -0.10769 -0.38464 0.62377 0.33409 -0.44284 -0.080246 0.41327 -0.3445 -0.42761 0.39999 0.040797 -0.38145 0.33421 0.3913 -0.3572 -0.074078 0.15039 -0.55405 0.10265 0.66569 -0.28554 0.088601 -0.012067 -0.0182 0.53244 0.083029 -0.60469 1.0132 -0.10018 -0.70912 0.45492 -0.27065 -0.32258 -0.10155 0.059952 -0.086662 -0.42458 1.0179 0.26326 -0.84061 0.6601 -0.45503 0.60046 0.30038 -1.5349 0.17692 0.19312 -0.32929 -0.17727 0.5197 -->
</graph>
