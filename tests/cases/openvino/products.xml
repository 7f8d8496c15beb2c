<?xml version="1.0" encoding="UTF-8"?>
<graph name="products" version="1" opset="27">
  <input name="x0" type="float32" shape="2 3 4"/>
  <input name="x1" type="float32" shape="3 4"/>
  <input name="x2" type="float32" shape="2 5 4"/>
  <input name="x3" type="float32" shape="2 2"/>
  <input name="x4" type="float32" shape="5 3"/>
  <constant name="t5" type="int64" shape="2 2">0 2 4 1</constant>
  <parameter name="t8" type="float32" shape="5 3">
    0.23 -0.09 -0.02 -0.03 0.37 -0.36 -0.08 0.03
    -0.06 0.1 -0 -0.09 0.19 -0.17 0.11
  </parameter>
  <constant name="t9" type="int64" shape="2 2">0 2 4 1</constant>
  <parameter name="t12" type="uint8" shape="5 4">
    0 1 2 5 2 0 7 2
    7 2 5 5 4 2 5 0
    2 2 6 2
  </parameter>
  <parameter name="t14" type="float32" shape="5 1">0.22 -0.18 0.19 0.04 0.39</parameter>
  <parameter name="t20" type="int4" shape="5 4">
    4 1 4 2 6 4 5 2
    3 7 4 1 0 4 6 6
    0 7 5 6
  </parameter>
  <parameter name="t22" type="float32" shape="5 1">-0.36 0.29 0.18 -0.08 -0.47</parameter>
  <parameter name="t28" type="uint4" shape="5 4">
    3 5 2 6 5 7 5 7
    3 7 5 0 2 3 5 3
    2 7 7 3
  </parameter>
  <parameter name="t30" type="float32" shape="5 1">-0.24 -0.48 -0.21 0.28 -0.48</parameter>
  <constant name="t37" type="float32" shape="">0</constant>
  <constant name="t38" type="float32" shape="">0.3</constant>
  <parameter name="t42" type="float32" shape="2 1 5">
    -0.21 0.46 -0.24 0.21 0.46 0.26 0.21 0.22
    0.31 -0.23
  </parameter>
  <constant name="t43" type="float32" shape="">0.3</constant>
  <parameter name="t48" type="float32" shape="3 5">
    0.42 0.36 -0.28 -0.33 0.42 -0.34 0.26 -0.19
    -0.14 0.05 0.43 -0.5 -0.34 0.22 -0.11
  </parameter>
  <parameter name="t56" type="float32" shape="4">-0.37 0.22 0.06 -0.08</parameter>
  <node op="openvino.EmbeddingBagPacked" name="t6" opset="15" inputs="x4 t5" outputs="y12" reduction="mean"/>
  <node op="openvino.EmbeddingBagPackedSum" name="t10" opset="3" inputs="t8 t9 x3" outputs="y11"/>
  <node op="openvino.Cast" name="t13" inputs="t12" outputs="t13" destination_type="float16"/>
  <node op="openvino.Cast" name="t15" inputs="t14" outputs="t15" destination_type="float16"/>
  <node op="openvino.Cast" inputs="t13" outputs="t13/float32" destination_type="float32"/>
  <node op="openvino.Cast" inputs="t15" outputs="t15/float32" destination_type="float32"/>
  <node op="openvino.Mul" name="t16" inputs="t13/float32 t15/float32" outputs="t16" auto_broadcast="numpy"/>
  <node op="openvino.Cast" name="t17" inputs="t16" outputs="t17" destination_type="float32"/>
  <node op="openvino.MatMul" name="t18" inputs="x0 t17" outputs="y10" transA="0" transB="1"/>
  <node op="openvino.Cast" name="t21" inputs="t20" outputs="t21" destination_type="float16"/>
  <node op="openvino.Cast" name="t23" inputs="t22" outputs="t23" destination_type="float16"/>
  <node op="openvino.Cast" inputs="t21" outputs="t21/float32" destination_type="float32"/>
  <node op="openvino.Cast" inputs="t23" outputs="t23/float32" destination_type="float32"/>
  <node op="openvino.Mul" name="t24" inputs="t21/float32 t23/float32" outputs="t24" auto_broadcast="numpy"/>
  <node op="openvino.Cast" name="t25" inputs="t24" outputs="t25" destination_type="float32"/>
  <node op="openvino.MatMul" name="t26" inputs="x0 t25" outputs="y9" transA="0" transB="1"/>
  <node op="openvino.Cast" name="t29" inputs="t28" outputs="t29" destination_type="float16"/>
  <node op="openvino.Cast" name="t31" inputs="t30" outputs="t31" destination_type="float16"/>
  <node op="openvino.Cast" inputs="t29" outputs="t29/float32" destination_type="float32"/>
  <node op="openvino.Cast" inputs="t31" outputs="t31/float32" destination_type="float32"/>
  <node op="openvino.Mul" name="t32" inputs="t29/float32 t31/float32" outputs="t32" auto_broadcast="numpy"/>
  <node op="openvino.Cast" name="t33" inputs="t32" outputs="t33" destination_type="float32"/>
  <node op="openvino.MatMul" name="t34" inputs="x0 t33" outputs="y8" transA="0" transB="1"/>
  <node op="openvino.Exp" name="t36" inputs="x0" outputs="t36"/>
  <node op="openvino.ScaledDotProductAttention" name="t39" opset="13" inputs="x0 x0 t36 t37 t38" outputs="y7" causal="1"/>
  <node op="openvino.Exp" name="t41" inputs="x2" outputs="t41"/>
  <node op="openvino.Less" name="t44" inputs="t42 t43" outputs="t44" auto_broadcast="numpy"/>
  <node op="openvino.ScaledDotProductAttention" name="t45" opset="13" inputs="x0 x2 t41 t44" outputs="y6" causal="0"/>
  <node op="openvino.Exp" name="t47" inputs="x2" outputs="t47"/>
  <node op="openvino.ScaledDotProductAttention" name="t49" opset="13" inputs="x0 x2 t47 t48" outputs="y5" causal="0"/>
  <node op="openvino.Exp" name="t51" inputs="x2" outputs="t51"/>
  <node op="openvino.ScaledDotProductAttention" name="t52" opset="13" inputs="x0 x2 t51" outputs="y4" causal="0"/>
  <node op="openvino.Einsum" name="t54" opset="7" inputs="x0 x1" outputs="y3" equation="bij%2Ckj->bik"/>
  <node op="openvino.MatMul" name="t57" inputs="x0 t56" outputs="y2" transA="0" transB="1"/>
  <node op="openvino.MatMul" name="t59" inputs="x0 x1" outputs="y1" transA="1" transB="0"/>
  <node op="openvino.MatMul" name="t61" inputs="x0 x1" outputs="y0" transA="0" transB="1"/>
  <output name="y0"/>
  <output name="y1"/>
  <output name="y2"/>
  <output name="y3"/>
  <output name="y4"/>
  <output name="y5"/>
  <output name="y6"/>
  <output name="y7"/>
  <output name="y8"/>
  <output name="y9"/>
  <output name="y10"/>
  <output name="y11"/>
  <output name="y12"/>
  <!-- input x0 [2 3 4]: 0.047 1.802 -1.423 1.795 -0.753 -0.307 1.311 -0.363 0.198 -1.89 1.014 0.153 -0.681 1.154 -0.787 -0.186 -1.464 -0.388 -1.186 -0.951 1.001 -0.878 -0.059 1.923 -->
  <!-- input x1 [3 4]: 1.847 0.899 0.165 -0.892 -1.357 1.88 0.064 -1.537 0.494 1.107 0.452 1.669 -->
  <!-- input x2 [2 5 4]: -1.842 0.114 -0.163 -1.751 0.565 1.411 0.372 -0.96 1.36 0.038 0.044 1.012 -1.408 1.279 0.733 1.148 -1.234 1.209 -1.235 -1.674 1.421 1.445 1.506 -0.112 -0.904 -1.972 0.583 0.88 1.342 -0.872 -1.139 0.557 1.22 1.855 -1.398 -0.071 1.579 -0.309 0.358 -1.902 -->
  <!-- input x3 [2 2]: 0.694 1.676 1.307 1.542 -->
  <!-- input x4 [5 3]: 0.641 -1.018 1.074 -1.153 1.325 -1.749 1.302 -1.342 -0.499 -0.733 0.765 -1.286 -0.415 -1.977 -0.95 -->
  <!-- output y0 [2 3 3]: -0.12913 0.47399 4.3707 -1.1267 1.0865 -0.72511 -1.3026 -3.9922 -1.2807 -0.1843 3.3292 0.27491 -2.4002 2.643 -3.276 -0.66553 -5.9684 2.7054 -->
  <!-- output y1 [2 4 4]: 1.2064 -1.1542 0.049059 1.4459 2.8112 -1.0494 -0.5766 -4.2899 -3.9064 2.3079 0.30744 0.94668 3.8835 1.1006 0.3421 -0.78785 1.2233 -2.2564 0.24639 4.5283 2.2242 -0.66394 -0.23128 -1.8984 0.12667 -3.0025 -0.23243 2.4264 1.8969 0.17367 0.77764 4.8371 -->
  <!-- output y2 [2 3]: 0.15007 0.31877 -0.44046 0.47351 0.46124 -0.72091 -->
  <!-- output y3 [2 3 3]: -0.12913 0.47399 4.3707 -1.1267 1.0865 -0.72511 -1.3026 -3.9922 -1.2807 -0.1843 3.3292 0.27491 -2.4002 2.643 -3.276 -0.66553 -5.9684 2.7054 -->
  <!-- output y4 [2 3 4]: 1.2986 2.9388 1.472 2.2489 0.73103 2.5258 1.2318 1.24 2.0668 1.9213 1.1701 1.8293 3.5019 4.5948 1.0606 1.0234 2.6373 1.6715 1.2245 1.5037 2.7479 1.1172 1.1991 1.7669 -->
  <!-- output y5 [2 3 4]: 1.2141 3.0329 1.3073 1.8007 0.81998 2.7568 1.25 1.2162 1.5381 1.8955 1.174 1.6284 3.5503 4.0456 1.5335 1.0033 2.3475 1.3991 1.3101 1.6006 3.0246 1.7015 1.4267 1.6046 -->
  <!-- output y6 [2 3 4]: 1.4275 2.6864 1.7063 2.9285 0.59139 2.0618 1.3437 1.5935 2.2154 1.5312 1.1831 2.1295 3.6781 1.836 2.3097 1.1645 2.4543 0.52002 1.463 1.6433 2.6965 0.6926 1.2758 1.8341 -->
  <!-- output y7 [2 3 4]: 1.0481 6.0618 0.24099 6.0195 0.56122 1.5687 3.1673 1.5283 1.0028 0.56592 2.9157 1.2408 0.50611 3.1709 0.45521 0.83027 0.31167 1.4073 0.34924 0.51617 2.3524 0.67963 0.85546 5.8618 -->
  <!-- output y8 [2 3 5]: -4.0978 -8.7832 -1.1842 1.0557 -3.9032 0.80397 0.91196 -0.45079 0.85101 -2.1278 1.4183 2.9274 1.5886 0.071408 2.5329 -0.24887 0.27071 -0.44092 -0.67011 -0.31151 3.4583 10.859 2.7375 -3.6054 8.0632 -2.4078 -5.7718 0.72185 1.3559 -0.58174 -->
  <!-- output y9 [2 3 5]: 0.040332 1.15 1.5949 -0.75536 -7.646 -0.43177 0.024073 0.085165 -0.35688 -1.0471 -1.1754 -0.28888 -1.5173 0.04465 3.4035 1.8329 -1.0955 0.48633 0.097781 -1.4226 4.6418 -5.2694 -2.3052 1.1502 6.745 -2.4257 1.7533 -0.26216 -0.61389 -2.3954 -->
  <!-- output y10 [2 3 5]: 1.7446 1.1302 1.1003 -0.13295 -0.48737 0.10999 -1.2505 -0.21748 0.11719 1.9573 0.19863 -1.4044 0.65359 0.083298 1.172 -0.29696 1.3041 -1.3911 -0.17408 -1.6173 -1.6531 2.3645 -4.1234 -0.50259 -4.9602 1.8959 -0.97859 2.7676 0.078137 1.4574 -->
  <!-- output y11 [2 3]: 0.02554 -0.01218 -0.11444 0.20207 0.34835 -0.41135 -->
  <!-- output y12 [2 3]: 0.9715 -1.18 0.2875 -0.784 -0.326 -1.3495 -->
</graph>
