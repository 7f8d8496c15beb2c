<!-- ONNX Runtime's own operators. -->
<!-- input a: 24 225 60 13 220 150 6 44 225 196 221 240 -->
<!-- input b: 76 137 94 2 60 16 30 106 234 216 164 60 -->
<!-- input m: 32 171 188 103 34 67 -->
<!-- output sum [1 2 2 3]: 34 208 69 0 168 97 0 63 253 223 217 183 -->
<!-- output product [1 2 2 3]: 129 181 107 246 67 78 209 92 255 248 218 58 -->
<!-- output sigmoid [1 2 2 3]: 12 246 34 9 245 184 7 22 246 234 245 250 -->
<!-- output leaky [1 2 2 3]: 93 186 99 91 182 132 89 96 186 165 183 197 -->
<!-- output softmax [1 2 2 3]: 0 254 2 0 229 26 0 1 255 36 78 141 -->
<!-- output mean [1 1 1 3]: 67 151 145 -->
<!-- output pooled [1 2 1 3]: 37 110 142 96 108 155 -->
<!-- output joined [1 4 2 3]: 41 186 67 33 182 132 28 55 186 165 183 197 103 132 112 69 96 76 82 117
     177 169 144 96 -->
<!-- output gemm [2 2]: 228 63 33 145 -->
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
