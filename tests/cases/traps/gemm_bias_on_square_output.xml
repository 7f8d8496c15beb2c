<!-- With a square result, only its shape says along which axis the third input runs. -->
<!-- input x: 2.5 -3 -2 -0.75 -2.75 0.25 -->
<!-- input running: -2.25 0.75 -1 -->
<!-- output scaled [3 3]: 4.4375 41.75 603.75 3.59375 41.75 597 2.75 41.125 595.875 -->
<!-- output by_row [3 3]: 5.875 23.5 307.5 4.1875 23.5 294 2.5 22.25 291.75 -->
<!-- output by_column [3 3]: 5.875 4.5 8.5 23.1875 23.5 14 301.5 302.25 291.75 -->
<!-- output by_element [3 3]: 5.875 5.25 4.75 2.4375 6.25 -5.75 1 3.25 -6.5 -->
<!-- output by_scalar [3 3]: 11.875 10.5 14.5 10.1875 10.5 1 8.5 9.25 -1.25 -->
<!-- output by_input [3 3]: 2.625 4.25 6.5 0.9375 4.25 -7 -0.75 3 -9.25 -->
<!-- output without [2 2]: -8.125 -1.625 3.75 8.25 -->
<!-- output added [3 3]: 5.875 4.5 8.5 23.1875 23.5 14 301.5 302.25 291.75 -->
<graph name="gemm_bias_on_square_output" opset="17">
  <input name="x" type="float32" shape="3 2"/>
  <input name="running" type="float32" shape="3"/>
  <constant name="w" type="float32" shape="3 2">-0.75 -2.25 -1 -2 3 0</constant>
  <constant name="row" type="float32" shape="3">1 20 300</constant>
  <constant name="column" type="float32" shape="3 1">1 20 300</constant>
  <constant name="full" type="float32" shape="3 3">
    -1 -1.75 2.75 0.75 -2.75 -0.25 0.5 -1 -1.75
  </constant>
  <constant name="one" type="float32" shape="">7</constant>
  <node op="Gemm" inputs="x w row" outputs="scaled" transB="1" alpha="0.5" beta="2"/>
  <node op="Gemm" inputs="x w row" outputs="by_row" transB="1"/>
  <node op="Gemm" inputs="x w column" outputs="by_column" transB="1"/>
  <node op="Gemm" inputs="x w full" outputs="by_element" transB="1" beta="-1"/>
  <node op="Gemm" inputs="x w one" outputs="by_scalar" transB="1"/>
  <node op="Gemm" inputs="x w running" outputs="by_input" transB="1"/>
  <node op="Gemm" inputs="x w" outputs="without" transA="1"/>
  <node op="Transpose" inputs="w" outputs="turned"/>
  <node op="MatMul" inputs="x turned" outputs="product"/>
  <node op="Add" inputs="product column" outputs="added"/>
  <output name="scaled"/>
  <output name="by_row"/>
  <output name="by_column"/>
  <output name="by_element"/>
  <output name="by_scalar"/>
  <output name="by_input"/>
  <output name="without"/>
  <output name="added"/>
</graph>
