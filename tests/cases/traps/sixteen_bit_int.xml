<!-- Dense, Add and Softmax shift a 1 by up to 30 bits. The values are LiteRT's. -->
<!-- input x: 10 -20 30 -40 50 -60 70 -80 -->
<!-- output y: -63 -116 -76 -89 -93 -125 -87 -119 -->
<graph name="sixteen_bit_int">
  <input name="x" type="int8" shape="1 8" scale="0.02" zero-point="0"/>
  <parameter name="w" type="int8" shape="8 8" scale="0.004" zero-point="0">
    89 35 3 -59 -49 -117 -108 -123
    -83 80 38 105 1 27 120 59
    34 11 15 111 -57 81 44 -127
    -27 91 14 -119 68 59 88 -83
    -105 93 -122 11 -107 -51 -5 -20
    -25 -120 -126 -96 -125 44 7 38
    -62 29 67 -30 -10 127 78 123
    -31 47 115 38 87 48 52 -28
  </parameter>
  <parameter name="b" type="int32" shape="8" scale="8e-05" zero-point="0">375 -365 78 221 345 25 -125 -190</parameter>
  <node op="tflite.FullyConnected" inputs="x w b" outputs="h" activation="none" weights_format="default" keepdims="0" asymmetric_inputs="0">
    <result name="h" type="int8" scale="0.03" zero-point="0"/>
  </node>
  <node op="tflite.Add" inputs="h x" outputs="a" activation="none" power_of_two="1">
    <result name="a" type="int8" scale="0.045" zero-point="0"/>
  </node>
  <node op="tflite.Softmax" inputs="a" outputs="y" beta="1.0">
    <result name="y" type="int8" scale="0.00390625" zero-point="-128"/>
  </node>
  <output name="y" scale="0.00390625" zero-point="-128"/>
</graph>
