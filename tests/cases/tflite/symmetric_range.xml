<?xml version="1.0" encoding="UTF-8"?>
<graph name="main" version="1" opset="27">
  <input name="x0" type="float32" shape="4 20"/>
  <parameter name="t1" type="float32" shape="4 1">1 0.7 2.5 3</parameter>
  <parameter name="t3" type="float32" shape="4 1">-1 -0.7 -2.5 -3</parameter>
  <parameter name="t5" type="int8" shape="3 20" scale="0.0023720644" zero-point="0">
    10 -46 51 53 -91 95 45 -86
    21 5 -25 125 37 15 102 6
    119 53 41 -60 -66 -55 -78 105
    57 110 -82 -17 106 55 -97 95
    72 75 -53 100 -73 -113 50 -91
    -112 20 -47 13 -109 29 -117 -17
    -58 30 -84 14 -96 32 115 -108
    -50 32 -115 -108
  </parameter>
  <node op="tflite.Min" inputs="x0 t1" outputs="t2">
    <result name="t2" type="float32"/>
  </node>
  <node op="tflite.Max" inputs="t2 t3" outputs="t4">
    <result name="t4" type="float32"/>
  </node>
  <node op="tflite.FullyConnected" inputs="t4 t5 -" outputs="y0" activation="none" weights_format="default" keepdims="0" asymmetric_inputs="1">
    <result name="y0" type="float32"/>
  </node>
  <output name="y0"/>
  <!-- input x0 [4 20]: 1.702 0.137 0.257 -3.009 -0.179 -0.76 2.66 3.846 -3.605 1.249 1.744 -1.747 0.427 0.113 -0.253 3.223 -1.343 1.417 2.11 1.563 -1.001 2.146 -3.138 0.77 0.581 3.817 -3.162 2.661 0.502 1.503 1.897 0.617 -2.143 1.399 -1.45 -1.317 1.692 -2.941 -2.293 3.392 1.931 1.674 -3.38 0.042 3.557 1.029 2.627 3.029 -1.853 -2.454 3.421 3.557 -2.372 -1.757 2.258 0.628 -1.185 3.31 -0.91 1.139 0.529 2.463 -2.248 -1.716 3.935 0.113 0.131 0.438 -2.27 0.837 2.343 -1.715 1.454 0.009 -1.73 -1.754 -0.25 -0.532 -0.196 -0.25 -->
  <!-- output y0 [4 3]: -0.91273 -1.332 -1.4087 -0.37233 0.64404 0.31714 -0.49785 -2.5071 -0.7186 -2.6313 -1.1428 -1.0467 -->
</graph>
