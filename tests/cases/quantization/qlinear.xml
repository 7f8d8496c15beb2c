<!-- ONNX Runtime's own operators. -->
<!-- input a: 60 16 30 106 234 216 164 60 32 171 188 103 -->
<!-- input b: 34 67 252 180 144 78 220 95 114 195 106 126 -->
<!-- input m: 7 200 72 132 140 40 -->
<!-- output sum [1 2 2 3]: 41 24 120 142 217 174 202 69 58 196 166 114 -->
<!-- output product [1 2 2 3]: 158 144 0 92 199 93 192 106 80 187 126 101 -->
<!-- output sigmoid [1 2 2 3]: 34 10 15 101 249 244 204 34 16 212 228 95 -->
<!-- output leaky [1 2 2 3]: 99 91 94 107 192 179 142 99 94 147 159 107 -->
<!-- output softmax [1 2 2 3]: 155 40 61 3 161 92 242 10 4 91 154 11 -->
<!-- output mean [1 1 1 3]: 114 113 92 -->
<!-- output pooled [1 2 1 3]: 83 98 113 144 129 93 -->
<!-- output joined [1 4 2 3]: 67 35 45 100 192 179 142 67 47 147 159 98 84 99 185 152 135 104 170
     112 121 159 117 127 -->
<!-- output gemm [2 2]: 251 115 133 143 -->
<graph name="qlinear">
  <input name="a" type="uint8" shape="1 2 2 3"/>
  <input name="b" type="uint8" shape="1 2 2 3"/>
  <input name="m" type="uint8" shape="2 3"/>
  <constant name="a_scale" type="float32" shape="">0.031</constant>
  <constant name="a_zero" type="uint8" shape="">120</constant>
  <constant name="b_scale" type="float32" shape="">0.02</constant>
  <constant name="b_zero" type="uint8" shape="">90</constant>
  <constant name="y_scale" type="float32" shape="">0.043</constant>
  <constant name="y_zero" type="uint8" shape="">110</constant>
  <constant name="unit_scale" type="float32" shape="">0.00390625</constant>
  <constant name="unit_zero" type="uint8" shape="">0</constant>
  <constant name="c" type="int32" shape="2">500 -900</constant>
  <node op="com.microsoft.QLinearAdd" inputs="a a_scale a_zero b b_scale b_zero y_scale y_zero"
        outputs="sum"/>
  <node op="com.microsoft.QLinearMul" inputs="a a_scale a_zero b b_scale b_zero y_scale y_zero"
        outputs="product"/>
  <node op="com.microsoft.QLinearSigmoid" inputs="a a_scale a_zero unit_scale -" outputs="sigmoid"/>
  <node op="com.microsoft.QLinearLeakyRelu" inputs="a a_scale a_zero y_scale y_zero"
        outputs="leaky" alpha="0.25"/>
  <node op="com.microsoft.QLinearSoftmax" inputs="a a_scale a_zero unit_scale unit_zero"
        outputs="softmax">
    <attribute name="opset" value="13"/>
  </node>
  <node op="com.microsoft.QLinearGlobalAveragePool" inputs="a a_scale a_zero y_scale y_zero"
        outputs="mean" channels_last="1"/>
  <node op="com.microsoft.QLinearAveragePool" inputs="a a_scale a_zero y_scale y_zero"
        outputs="pooled" kernel_shape="2 2" pads="0 1 0 0"/>
  <node op="com.microsoft.QLinearConcat" inputs="y_scale y_zero a a_scale a_zero b b_scale b_zero"
        outputs="joined" axis="1"/>
  <node op="com.microsoft.QGemm" inputs="m a_scale a_zero m b_scale b_zero c y_scale y_zero"
        outputs="gemm" transB="1" alpha="0.5"/>
  <output name="sum"/>
  <output name="product"/>
  <output name="sigmoid"/>
  <output name="leaky"/>
  <output name="softmax"/>
  <output name="mean"/>
  <output name="pooled"/>
  <output name="joined"/>
  <output name="gemm"/>
</graph>
