<?xml version="1.0" encoding="UTF-8"?>
<graph name="main" version="1" opset="27">
  <input name="x0" type="float32" shape="5 3"/>
  <input name="x1" type="int32" shape="5"/>
  <input name="x2" type="int32" shape="5"/>
  <input name="x3" type="int32" shape="5"/>
  <input name="x4" type="int32" shape="5"/>
  <input name="x5" type="int8" shape="2 1 3 8" scale="0.04031587" zero-point="-10"/>
  <input name="x6" type="float32" shape="2 1 3 8"/>
  <input name="x7" type="bool" shape="6 3"/>
  <input name="x8" type="bool" shape="6 3"/>
  <input name="x9" type="float32" shape="6 3"/>
  <input name="x10" type="int32" shape="2 3 2 4"/>
  <input name="x11" type="int16" shape="2 3 2 4" scale="0.00010559072" zero-point="0"/>
  <input name="x12" type="uint8" shape="2 3 2 4" scale="0.036249354" zero-point="126"/>
  <input name="x13" type="int8" shape="2 3 2 4" scale="0.03495625" zero-point="-6"/>
  <input name="x14" type="float32" shape="2 3 2 4"/>
  <constant name="t15" type="int32" shape="3">-1 0 3</constant>
  <constant name="t17" type="int32" shape="3">-1 0 3</constant>
  <constant name="t19" type="int32" shape="3">-1 0 3</constant>
  <constant name="t21" type="int32" shape="">1</constant>
  <constant name="t23" type="int32" shape="">3</constant>
  <constant name="t26" type="int32" shape="">-1</constant>
  <constant name="t28" type="int32" shape="1">1</constant>
  <constant name="t30" type="int32" shape="3">-1 0 3</constant>
  <constant name="t32" type="int32" shape="3">-1 0 3</constant>
  <constant name="t34" type="int32" shape="3">-1 0 3</constant>
  <constant name="t36" type="int32" shape="">1</constant>
  <constant name="t38" type="int32" shape="">3</constant>
  <constant name="t41" type="int32" shape="">-1</constant>
  <constant name="t43" type="int32" shape="1">1</constant>
  <constant name="t45" type="int32" shape="3">-1 0 3</constant>
  <constant name="t47" type="int32" shape="3">-1 0 3</constant>
  <constant name="t49" type="int32" shape="3">-1 0 3</constant>
  <constant name="t51" type="int32" shape="">1</constant>
  <constant name="t53" type="int32" shape="">3</constant>
  <constant name="t56" type="int32" shape="">-1</constant>
  <constant name="t58" type="int32" shape="1">1</constant>
  <constant name="t60" type="int32" shape="3">-1 0 3</constant>
  <constant name="t62" type="int32" shape="3">-1 0 3</constant>
  <constant name="t64" type="int32" shape="3">-1 0 3</constant>
  <constant name="t66" type="int32" shape="">1</constant>
  <constant name="t68" type="int32" shape="">3</constant>
  <constant name="t71" type="int32" shape="3">-1 0 3</constant>
  <constant name="t73" type="int32" shape="3">-1 0 3</constant>
  <constant name="t75" type="int32" shape="3">-1 0 3</constant>
  <constant name="t77" type="int32" shape="">1</constant>
  <constant name="t79" type="int32" shape="">3</constant>
  <constant name="t82" type="int32" shape="">-1</constant>
  <constant name="t84" type="int32" shape="1">1</constant>
  <constant name="t86" type="int32" shape="1">1</constant>
  <constant name="t88" type="int32" shape="1">1</constant>
  <constant name="t90" type="int32" shape="1">1</constant>
  <constant name="t92" type="int32" shape="">-2</constant>
  <constant name="t94" type="int32" shape="">-2</constant>
  <constant name="t96" type="int32" shape="5">0 0 1 2 2</constant>
  <constant name="t98" type="int32" shape="">3</constant>
  <constant name="t100" type="int32" shape="">3</constant>
  <constant name="t102" type="int32" shape="">3</constant>
  <constant name="t104" type="int32" shape="">3</constant>
  <node op="tflite.ReduceMean" inputs="x14 t15" outputs="y0" keepdims="0">
    <result name="y0" type="float32"/>
  </node>
  <node op="tflite.ReduceSum" inputs="x14 t17" outputs="y1" keepdims="0">
    <result name="y1" type="float32"/>
  </node>
  <node op="tflite.ReduceMax" inputs="x14 t19" outputs="y2" keepdims="0">
    <result name="y2" type="float32"/>
  </node>
  <node op="tflite.ReduceMin" inputs="x14 t21" outputs="y3" keepdims="0">
    <result name="y3" type="float32"/>
  </node>
  <node op="tflite.TopK" inputs="x14 t23" outputs="y4 y5">
    <result name="y4" type="float32"/>
    <result name="y5" type="int32"/>
  </node>
  <node op="tflite.ArgMax" inputs="x14 t26" outputs="y6">
    <result name="y6" type="int64"/>
  </node>
  <node op="tflite.ArgMin" inputs="x14 t28" outputs="y7">
    <result name="y7" type="int32"/>
  </node>
  <node op="tflite.ReduceMean" inputs="x13 t30" outputs="y8" keepdims="0">
    <result name="y8" type="int8" scale="0.03495625" zero-point="-6"/>
  </node>
  <node op="tflite.ReduceSum" inputs="x13 t32" outputs="y9" keepdims="0">
    <result name="y9" type="int8" scale="0.28053746" zero-point="-31"/>
  </node>
  <node op="tflite.ReduceMax" inputs="x13 t34" outputs="y10" keepdims="0">
    <result name="y10" type="int8" scale="0.03495625" zero-point="-6"/>
  </node>
  <node op="tflite.ReduceMin" inputs="x13 t36" outputs="y11" keepdims="0">
    <result name="y11" type="int8" scale="0.03495625" zero-point="-6"/>
  </node>
  <node op="tflite.TopK" inputs="x13 t38" outputs="y12 y13">
    <result name="y12" type="int8" scale="0.03495625" zero-point="-6"/>
    <result name="y13" type="int32"/>
  </node>
  <node op="tflite.ArgMax" inputs="x13 t41" outputs="y14">
    <result name="y14" type="int64"/>
  </node>
  <node op="tflite.ArgMin" inputs="x13 t43" outputs="y15">
    <result name="y15" type="int32"/>
  </node>
  <node op="tflite.ReduceMean" inputs="x12 t45" outputs="y16" keepdims="0">
    <result name="y16" type="uint8" scale="0.036249354" zero-point="126"/>
  </node>
  <node op="tflite.ReduceSum" inputs="x12 t47" outputs="y17" keepdims="0">
    <result name="y17" type="uint8" scale="0.27443108" zero-point="147"/>
  </node>
  <node op="tflite.ReduceMax" inputs="x12 t49" outputs="y18" keepdims="0">
    <result name="y18" type="uint8" scale="0.036249354" zero-point="126"/>
  </node>
  <node op="tflite.ReduceMin" inputs="x12 t51" outputs="y19" keepdims="0">
    <result name="y19" type="uint8" scale="0.036249354" zero-point="126"/>
  </node>
  <node op="tflite.TopK" inputs="x12 t53" outputs="y20 y21">
    <result name="y20" type="uint8" scale="0.036249354" zero-point="126"/>
    <result name="y21" type="int32"/>
  </node>
  <node op="tflite.ArgMax" inputs="x12 t56" outputs="y22">
    <result name="y22" type="int64"/>
  </node>
  <node op="tflite.ArgMin" inputs="x12 t58" outputs="y23">
    <result name="y23" type="int32"/>
  </node>
  <node op="tflite.ReduceMean" inputs="x11 t60" outputs="y24" keepdims="0">
    <result name="y24" type="int16" scale="0.00010559072" zero-point="0"/>
  </node>
  <node op="tflite.ReduceSum" inputs="x11 t62" outputs="y25" keepdims="0">
    <result name="y25" type="int16" scale="0.0010024225" zero-point="0"/>
  </node>
  <node op="tflite.ReduceMax" inputs="x11 t64" outputs="y26" keepdims="0">
    <result name="y26" type="int16" scale="0.00010559072" zero-point="0"/>
  </node>
  <node op="tflite.ReduceMin" inputs="x11 t66" outputs="y27" keepdims="0">
    <result name="y27" type="int16" scale="0.00010559072" zero-point="0"/>
  </node>
  <node op="tflite.TopK" inputs="x11 t68" outputs="y28 y29">
    <result name="y28" type="int16" scale="0.00010559072" zero-point="0"/>
    <result name="y29" type="int32"/>
  </node>
  <node op="tflite.ReduceMean" inputs="x10 t71" outputs="y30" keepdims="0">
    <result name="y30" type="int32"/>
  </node>
  <node op="tflite.ReduceSum" inputs="x10 t73" outputs="y31" keepdims="0">
    <result name="y31" type="int32"/>
  </node>
  <node op="tflite.ReduceMax" inputs="x10 t75" outputs="y32" keepdims="0">
    <result name="y32" type="int32"/>
  </node>
  <node op="tflite.ReduceMin" inputs="x10 t77" outputs="y33" keepdims="0">
    <result name="y33" type="int32"/>
  </node>
  <node op="tflite.TopK" inputs="x10 t79" outputs="y34 y35">
    <result name="y34" type="int32"/>
    <result name="y35" type="int32"/>
  </node>
  <node op="tflite.ArgMax" inputs="x10 t82" outputs="y36">
    <result name="y36" type="int64"/>
  </node>
  <node op="tflite.ArgMin" inputs="x10 t84" outputs="y37">
    <result name="y37" type="int32"/>
  </node>
  <node op="tflite.ReduceProd" inputs="x9 t86" outputs="y38" keepdims="0">
    <result name="y38" type="float32"/>
  </node>
  <node op="tflite.ReduceAny" inputs="x8 t88" outputs="y39" keepdims="0">
    <result name="y39" type="bool"/>
  </node>
  <node op="tflite.ReduceAll" inputs="x7 t90" outputs="y40" keepdims="0">
    <result name="y40" type="bool"/>
  </node>
  <node op="tflite.CumSum" inputs="x6 t92" outputs="y41" exclusive="1" reverse="1">
    <result name="y41" type="float32"/>
  </node>
  <node op="tflite.CumSum" inputs="x5 t94" outputs="y42" exclusive="1" reverse="1">
    <result name="y42" type="int8" scale="0.08936051" zero-point="7"/>
  </node>
  <node op="tflite.SegmentSum" inputs="x0 t96" outputs="y43">
    <result name="y43" type="float32"/>
  </node>
  <node op="tflite.UnsortedSegmentSum" inputs="x0 x4 t98" outputs="y44">
    <result name="y44" type="float32"/>
  </node>
  <node op="tflite.UnsortedSegmentProd" inputs="x0 x3 t100" outputs="y45">
    <result name="y45" type="float32"/>
  </node>
  <node op="tflite.UnsortedSegmentMax" inputs="x0 x2 t102" outputs="y46">
    <result name="y46" type="float32"/>
  </node>
  <node op="tflite.UnsortedSegmentMin" inputs="x0 x1 t104" outputs="y47">
    <result name="y47" type="float32"/>
  </node>
  <output name="y0"/>
  <output name="y1"/>
  <output name="y2"/>
  <output name="y3"/>
  <output name="y4"/>
  <output name="y5"/>
  <output name="y6"/>
  <output name="y7"/>
  <output name="y8" scale="0.03495625" zero-point="-6"/>
  <output name="y9" scale="0.28053746" zero-point="-31"/>
  <output name="y10" scale="0.03495625" zero-point="-6"/>
  <output name="y11" scale="0.03495625" zero-point="-6"/>
  <output name="y12" scale="0.03495625" zero-point="-6"/>
  <output name="y13"/>
  <output name="y14"/>
  <output name="y15"/>
  <output name="y16" scale="0.036249354" zero-point="126"/>
  <output name="y17" scale="0.27443108" zero-point="147"/>
  <output name="y18" scale="0.036249354" zero-point="126"/>
  <output name="y19" scale="0.036249354" zero-point="126"/>
  <output name="y20" scale="0.036249354" zero-point="126"/>
  <output name="y21"/>
  <output name="y22"/>
  <output name="y23"/>
  <output name="y24" scale="0.00010559072" zero-point="0"/>
  <output name="y25" scale="0.0010024225" zero-point="0"/>
  <output name="y26" scale="0.00010559072" zero-point="0"/>
  <output name="y27" scale="0.00010559072" zero-point="0"/>
  <output name="y28" scale="0.00010559072" zero-point="0"/>
  <output name="y29"/>
  <output name="y30"/>
  <output name="y31"/>
  <output name="y32"/>
  <output name="y33"/>
  <output name="y34"/>
  <output name="y35"/>
  <output name="y36"/>
  <output name="y37"/>
  <output name="y38"/>
  <output name="y39"/>
  <output name="y40"/>
  <output name="y41"/>
  <output name="y42" scale="0.08936051" zero-point="7"/>
  <output name="y43"/>
  <output name="y44"/>
  <output name="y45"/>
  <output name="y46"/>
  <output name="y47"/>
  <!-- input x0 [5 3]: 2.111 3.48 1.701 3.415 -2.032 -0.14 1.482 -1.402 2.799 0.794 2.339 1.18 -2.937 3.708 0.512 -->
  <!-- input x1 [5]: 2 -1 0 0 -1 -->
  <!-- input x2 [5]: 1 0 0 2 2 -->
  <!-- input x3 [5]: -1 1 0 -1 -1 -->
  <!-- input x4 [5]: 2 0 -1 0 0 -->
  <!-- input x5 [2 1 3 8]: 115 -38 -33 -104 21 62 -70 -9 -14 126 -123 32 -103 -100 -70 20 35 -65 -97 100 25 122 -81 -86 -25 87 -41 103 21 40 -112 -46 8 45 114 103 21 83 -73 99 42 -93 33 -117 12 7 -32 47 -->
  <!-- input x6 [2 1 3 8]: -0.871 1.548 1.118 0.746 -0.773 -0.977 -0.597 -1.82 -2.441 2.096 1.835 3.097 0.841 -1.665 -0.267 2.549 0.405 2.969 1.759 3.17 3.575 -3.776 -3.373 -0.846 -1.205 -2.995 -0.248 2.379 -3.778 -1.361 0.467 -0.093 -3.13 -1.065 2.919 1.669 -1.762 2.772 0.18 0.438 -0.762 -0.926 2.888 0.522 -1.691 -2.518 0.651 -3.557 -->
  <!-- input x7 [6 3]: 1 0 0 0 1 0 1 0 1 0 1 0 1 1 1 0 0 1 -->
  <!-- input x8 [6 3]: 0 0 0 0 0 0 0 1 0 1 1 0 0 0 1 0 1 1 -->
  <!-- input x9 [6 3]: 2.195 -2.06 -1.007 -0.981 -3.05 -1.892 1.876 1.097 -2.611 1.251 -3.376 3.796 3.277 -1.539 2.076 2.684 3.949 0.495 -->
  <!-- input x10 [2 3 2 4]: 0 -4 2 3 0 -2 -2 4 1 1 1 -4 4 3 -3 -3 1 -3 -4 0 -2 -1 4 1 1 -2 2 0 0 0 -1 1 4 -2 2 -3 -3 -4 0 -1 0 3 -3 2 -4 3 1 0 -->
  <!-- input x11 [2 3 2 4]: -15014 23488 -32004 18485 -27901 32000 27034 -13312 -3845 9376 -4113 -11541 -9431 -11574 -27377 3589 -170 3705 20777 13379 -13185 -4205 22623 29724 -23564 3850 32323 4878 -3253 4107 29183 -18497 30028 -7178 -10335 22151 7271 -23936 13519 18032 27264 15064 16832 26558 -12842 -17430 -4031 -22037 -->
  <!-- input x12 [2 3 2 4]: 124 145 62 231 72 62 254 84 252 82 104 11 108 252 61 169 126 147 138 155 121 124 85 100 228 205 18 180 101 106 47 248 55 225 175 25 190 136 193 81 51 163 154 78 9 32 224 192 -->
  <!-- input x13 [2 3 2 4]: -107 59 -76 -13 -109 -113 -47 -32 -84 -123 -112 -67 96 24 -111 8 -27 14 95 -39 78 -49 12 112 -12 67 -113 78 114 80 56 -46 -45 -125 25 113 86 -115 101 -89 -77 -112 32 97 -72 12 -6 -7 -->
  <!-- input x14 [2 3 2 4]: 3.351 3.577 2.127 1.361 2.492 1.212 -1.925 -2.018 -2.48 0.626 -0.544 -2.221 0.856 1.486 0.434 -0.443 -3.95 0.258 2.511 -2.39 1.402 -0.942 1.78 2.42 3.552 2.699 1.145 1.442 2.407 3.408 1.805 -3.671 -3.831 -0.766 -0.702 0.423 -0.539 3.492 -2.664 -3.568 -1.319 -0.277 -3.175 2.975 3.478 3.063 3.42 1.189 -->
  <!-- output y0 [3 2]: 2.4067 0.46375 -1.1869 -0.11825 -0.67088 1.9762 -->
  <!-- output y1 [3 2]: 19.254 3.71 -9.495 -0.946 -5.367 15.81 -->
  <!-- output y2 [3 2]: 3.577 3.408 0.626 3.492 2.975 3.478 -->
  <!-- output y3 [2 2 4]: -3.95 0.258 -0.544 -2.39 0.856 -0.942 -1.925 -2.018 -3.831 -0.766 -3.175 0.423 -0.539 3.063 -2.664 -3.671 -->
  <!-- output y4 [2 3 2 3]: 3.577 3.351 2.127 2.492 1.212 -1.925 0.626 -0.544 -2.221 1.486 0.856 0.434 2.511 0.258 -2.39 2.42 1.78 1.402 3.552 2.699 1.442 3.408 2.407 1.805 0.423 -0.702 -0.766 3.492 -0.539 -2.664 2.975 -0.277 -1.319 3.478 3.42 3.063 -->
  <!-- output y5 [2 3 2 3]: 1 0 2 0 1 2 1 2 3 1 0 2 2 1 3 3 2 0 0 1 3 1 0 2 3 2 1 1 0 2 3 1 0 0 2 1 -->
  <!-- output y6 [2 3 2]: 1 0 1 1 2 3 0 1 3 1 3 0 -->
  <!-- output y7 [2 2 4]: 2 2 1 2 1 2 0 0 1 1 2 1 1 2 1 0 -->
  <!-- output y8 [3 2]: -15 -12 -52 0 -2 10 -->
  <!-- output y9 [3 2]: -40 -37 -77 -25 -27 -15 -->
  <!-- output y10 [3 2]: 78 114 113 101 97 112 -->
  <!-- output y11 [2 2 4]: -107 -123 -112 -67 -109 -113 -111 -32 -77 -125 -113 78 -72 -115 -6 -89 -->
  <!-- output y12 [2 3 2 3]: 59 -13 -76 -32 -47 -109 -67 -84 -112 96 24 8 95 14 -27 112 78 12 78 67 -12 114 80 56 113 25 -45 101 86 -89 97 32 -77 12 -6 -7 -->
  <!-- output y13 [2 3 2 3]: 1 3 2 3 2 0 3 0 2 0 1 3 2 1 0 3 0 2 3 1 0 0 1 2 3 2 0 2 0 3 3 2 0 1 2 3 -->
  <!-- output y14 [2 3 2]: 1 3 3 0 2 3 3 0 3 2 3 1 -->
  <!-- output y15 [2 2 4]: 0 1 1 1 0 0 1 0 2 1 0 0 2 1 2 1 -->
  <!-- output y16 [3 2]: 149 122 116 149 127 111 -->
  <!-- output y17 [3 2]: 172 142 136 171 148 131 -->
  <!-- output y18 [3 2]: 231 254 252 252 163 224 -->
  <!-- output y19 [2 2 4]: 124 82 62 11 72 62 61 84 51 163 18 25 9 32 47 81 -->
  <!-- output y20 [2 3 2 3]: 231 145 124 254 84 72 252 104 82 252 169 108 155 147 138 124 121 100 228 205 180 248 106 101 225 175 55 193 190 136 163 154 78 224 192 32 -->
  <!-- output y21 [2 3 2 3]: 3 1 0 2 3 0 0 2 1 1 3 0 3 1 2 1 0 3 0 1 3 3 1 0 1 2 0 2 0 1 1 2 3 2 3 1 -->
  <!-- output y22 [2 3 2]: 3 2 0 1 3 1 0 3 1 2 1 2 -->
  <!-- output y23 [2 2 4]: 0 1 0 1 0 0 1 0 2 2 0 1 2 2 0 1 -->
  <!-- output y24 [3 2]: 1555 3670 3068 -3738 15426 -2673 -->
  <!-- output y25 [3 2]: 1311 3093 2585 -3150 12999 -2252 -->
  <!-- output y26 [3 2]: 32323 32000 30028 18032 27264 29724 -->
  <!-- output y27 [2 2 4]: -15014 3705 -32004 -11541 -27901 -11574 -27377 -13312 -23564 -7178 -10335 4878 -12842 -23936 -4031 -22037 -->
  <!-- output y28 [2 3 2 3]: 23488 18485 -15014 32000 27034 -13312 9376 -3845 -4113 3589 -9431 -11574 20777 13379 3705 29724 22623 -4205 32323 4878 3850 29183 4107 -3253 30028 22151 -7178 18032 13519 7271 27264 26558 16832 -4031 -12842 -17430 -->
  <!-- output y29 [2 3 2 3]: 1 3 0 1 2 3 1 0 2 3 0 1 2 3 1 3 2 1 2 3 1 2 1 0 0 3 1 3 2 0 0 3 2 2 0 1 -->
  <!-- output y30 [3 2]: 0 0 0 0 0 0 -->
  <!-- output y31 [3 2]: 2 0 0 -7 -4 2 -->
  <!-- output y32 [3 2]: 3 4 4 4 3 4 -->
  <!-- output y33 [2 2 4]: 0 -4 -4 -4 -2 -2 -3 -3 0 -2 -3 -3 -4 -4 -1 -1 -->
  <!-- output y34 [2 3 2 3]: 3 2 0 4 0 -2 1 1 1 4 3 -3 1 0 -3 4 1 -1 2 1 0 1 0 0 4 2 -2 0 -1 -3 3 2 0 3 1 0 -->
  <!-- output y35 [2 3 2 3]: 3 2 0 3 0 1 0 1 2 0 1 2 0 3 1 2 3 1 2 0 3 3 0 1 0 2 1 2 3 0 1 3 0 1 2 3 -->
  <!-- output y36 [2 3 2]: 3 3 0 0 0 2 2 3 0 2 1 1 -->
  <!-- output y37 [2 2 4]: 0 0 2 1 2 0 1 1 2 0 2 1 2 1 0 1 -->
  <!-- output y38 [6]: 4.5534 -5.661 -5.3734 -16.032 -10.47 5.2466 -->
  <!-- output y39 [6]: 0 0 1 1 1 1 -->
  <!-- output y40 [6]: 0 0 0 0 1 0 -->
  <!-- output y41 [2 1 3 8]: -2.036 5.065 3.594 6.267 4.416 -5.441 -3.64 1.703 0.405 2.969 1.759 3.17 3.575 -3.776 -3.373 -0.846 0 0 0 0 0 0 0 0 -3.892 -1.991 5.807 2.191 -3.453 0.254 0.831 -3.119 -0.762 -0.926 2.888 0.522 -1.691 -2.518 0.651 -3.557 0 0 0 0 0 0 0 0 -->
  <!-- output y42 [2 1 3 8]: 30 48 -79 80 -15 30 -48 -9 32 -13 -28 61 27 71 -21 -23 12 12 12 12 12 12 12 12 43 -1 87 14 35 61 -27 86 35 -26 31 -37 21 19 2 37 12 12 12 12 12 12 12 12 -->
  <!-- output y43 [3 3]: 5.526 1.448 1.561 1.482 -1.402 2.799 -2.143 6.047 1.692 -->
  <!-- output y44 [3 3]: 1.272 4.015 1.552 0 0 0 2.111 3.48 1.701 -->
  <!-- output y45 [3 3]: 1.482 -1.402 2.799 3.415 -2.032 -0.14 1 1 1 -->
  <!-- output y46 [3 3]: 3.415 -1.402 2.799 2.111 3.48 1.701 0.794 3.708 1.18 -->
  <!-- output y47 [3 3]: 0.794 -1.402 1.18 3.4028e+38 3.4028e+38 3.4028e+38 2.111 3.48 1.701 -->
</graph>
