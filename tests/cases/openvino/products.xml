<?xml version="1.0" encoding="UTF-8"?>
<graph name="products" version="1" opset="27">
  <input name="x0" type="float32" shape="2 3 4"/>
  <input name="x1" type="float32" shape="3 4"/>
  <input name="x2" type="float32" shape="2 5 4"/>
  <input name="x3" type="float32" shape="2 2"/>
  <input name="x4" type="float32" shape="5 3"/>
  <input name="x5" type="float32" shape="4"/>
  <input name="x6" type="float32" shape="5 3"/>
  <input name="x7" type="float32" shape="5 3"/>
  <constant name="t8" type="int64" shape="4">0 2 3 4</constant>
  <constant name="t9" type="int64" shape="4">0 0 2 2</constant>
  <constant name="t10" type="int64" shape="">4</constant>
  <constant name="t11" type="int64" shape="">1</constant>
  <constant name="t14" type="int64" shape="4">0 2 3 4</constant>
  <constant name="t15" type="int64" shape="3">0 3 3</constant>
  <parameter name="t18" type="float32" shape="5 3">
    0.1 0.03 -0.06 0.08 0.31 -0.28 -0 -0.4
    0.01 0.29 0.5 -0.02 -0.2 0.08 -0.13
  </parameter>
  <constant name="t19" type="int64" shape="4">0 2 3 4</constant>
  <constant name="t20" type="int64" shape="3">0 3 3</constant>
  <constant name="t21" type="int64" shape="">1</constant>
  <constant name="t24" type="int64" shape="2 2">0 2 4 1</constant>
  <constant name="t27" type="int64" shape="2 2">0 2 4 1</constant>
  <parameter name="t30" type="uint8" shape="5 4">
    4 4 1 0 1 0 4 4
    3 6 3 3 0 0 7 1
    1 6 6 1
  </parameter>
  <parameter name="t32" type="float32" shape="5 1">-0.3 -0.21 0.11 0.34 -0.28</parameter>
  <parameter name="t38" type="int4" shape="5 4">
    7 0 5 6 3 7 7 1
    1 1 0 2 1 0 4 5
    6 2 2 4
  </parameter>
  <parameter name="t40" type="float32" shape="5 1">0.41 0.36 0.42 0.44 0.09</parameter>
  <parameter name="t46" type="uint4" shape="5 4">
    5 5 4 6 1 7 3 2
    3 7 1 3 6 3 1 1
    7 6 5 2
  </parameter>
  <parameter name="t48" type="float32" shape="5 1">0.19 -0.28 -0.15 -0.12 -0.26</parameter>
  <constant name="t55" type="float32" shape="">0</constant>
  <constant name="t56" type="float32" shape="">0.3</constant>
  <parameter name="t60" type="float32" shape="2 1 5">
    0.23 -0.02 0.29 -0.14 0.04 -0.13 0.37 0.41
    0.13 0.48
  </parameter>
  <constant name="t61" type="float32" shape="">0.3</constant>
  <parameter name="t66" type="float32" shape="3 5">
    -0.43 -0.41 0.33 0.02 -0.37 0.02 0.04 -0
    -0.29 -0.07 0.37 -0.12 0 0.43 -0.27
  </parameter>
  <parameter name="t74" type="float32" shape="4">-0.29 -0.32 -0.43 -0.43</parameter>
  <node op="openvino.EmbeddingSegmentsSum" name="t12" opset="3" inputs="x7 t8 t9 t10 t11" outputs="y15"/>
  <node op="openvino.EmbeddingBagOffsets" name="t16" opset="15" inputs="x6 t14 t15" outputs="y14" reduction="mean"/>
  <node op="openvino.EmbeddingBagOffsetsSum" name="t22" opset="3" inputs="t18 t19 t20 t21 x5" outputs="y13"/>
  <node op="openvino.EmbeddingBagPacked" name="t25" opset="15" inputs="x4 t24" outputs="y12" reduction="mean"/>
  <node op="openvino.EmbeddingBagPackedSum" name="t28" opset="3" inputs="t18 t27 x3" outputs="y11"/>
  <node op="openvino.Cast" name="t31" inputs="t30" outputs="t31" destination_type="float16" stays_wide="1"/>
  <node op="openvino.Cast" name="t33" inputs="t32" outputs="t33" destination_type="float16" stays_wide="1"/>
  <node op="openvino.Mul" name="t34" inputs="t31 t33" outputs="t34" auto_broadcast="numpy"/>
  <node op="openvino.Cast" name="t35" inputs="t34" outputs="t35" destination_type="float32"/>
  <node op="openvino.MatMul" name="t36" inputs="x0 t35" outputs="y10" transA="0" transB="1"/>
  <node op="openvino.Cast" name="t39" inputs="t38" outputs="t39" destination_type="float16" stays_wide="1"/>
  <node op="openvino.Cast" name="t41" inputs="t40" outputs="t41" destination_type="float16" stays_wide="1"/>
  <node op="openvino.Mul" name="t42" inputs="t39 t41" outputs="t42" auto_broadcast="numpy"/>
  <node op="openvino.Cast" name="t43" inputs="t42" outputs="t43" destination_type="float32"/>
  <node op="openvino.MatMul" name="t44" inputs="x0 t43" outputs="y9" transA="0" transB="1"/>
  <node op="openvino.Cast" name="t47" inputs="t46" outputs="t47" destination_type="float16" stays_wide="1"/>
  <node op="openvino.Cast" name="t49" inputs="t48" outputs="t49" destination_type="float16" stays_wide="1"/>
  <node op="openvino.Mul" name="t50" inputs="t47 t49" outputs="t50" auto_broadcast="numpy"/>
  <node op="openvino.Cast" name="t51" inputs="t50" outputs="t51" destination_type="float32"/>
  <node op="openvino.MatMul" name="t52" inputs="x0 t51" outputs="y8" transA="0" transB="1"/>
  <node op="openvino.Exp" name="t54" inputs="x0" outputs="t54"/>
  <node op="openvino.ScaledDotProductAttention" name="t57" opset="13" inputs="x0 x0 t54 t55 t56" outputs="y7" causal="1"/>
  <node op="openvino.Exp" name="t59" inputs="x2" outputs="t59"/>
  <node op="openvino.Less" name="t62" inputs="t60 t61" outputs="t62" auto_broadcast="numpy"/>
  <node op="openvino.ScaledDotProductAttention" name="t63" opset="13" inputs="x0 x2 t59 t62" outputs="y6" causal="0"/>
  <node op="openvino.Exp" name="t65" inputs="x2" outputs="t65"/>
  <node op="openvino.ScaledDotProductAttention" name="t67" opset="13" inputs="x0 x2 t65 t66" outputs="y5" causal="0"/>
  <node op="openvino.Exp" name="t69" inputs="x2" outputs="t69"/>
  <node op="openvino.ScaledDotProductAttention" name="t70" opset="13" inputs="x0 x2 t69" outputs="y4" causal="0"/>
  <node op="openvino.Einsum" name="t72" opset="7" inputs="x0 x1" outputs="y3" equation="bij%2Ckj->bik"/>
  <node op="openvino.MatMul" name="t75" inputs="x0 t74" outputs="y2" transA="0" transB="1"/>
  <node op="openvino.MatMul" name="t77" inputs="x0 x1" outputs="y1" transA="1" transB="0"/>
  <node op="openvino.MatMul" name="t79" inputs="x0 x1" outputs="y0" transA="0" transB="1"/>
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
  <output name="y13"/>
  <output name="y14"/>
  <output name="y15"/>
  <!-- input x0 [2 3 4]: 0.047 1.802 -1.423 1.795 -0.753 -0.307 1.311 -0.363 0.198 -1.89 1.014 0.153 -0.681 1.154 -0.787 -0.186 -1.464 -0.388 -1.186 -0.951 1.001 -0.878 -0.059 1.923 -->
  <!-- input x1 [3 4]: 1.847 0.899 0.165 -0.892 -1.357 1.88 0.064 -1.537 0.494 1.107 0.452 1.669 -->
  <!-- input x2 [2 5 4]: -1.842 0.114 -0.163 -1.751 0.565 1.411 0.372 -0.96 1.36 0.038 0.044 1.012 -1.408 1.279 0.733 1.148 -1.234 1.209 -1.235 -1.674 1.421 1.445 1.506 -0.112 -0.904 -1.972 0.583 0.88 1.342 -0.872 -1.139 0.557 1.22 1.855 -1.398 -0.071 1.579 -0.309 0.358 -1.902 -->
  <!-- input x3 [2 2]: 0.694 1.676 1.307 1.542 -->
  <!-- input x4 [5 3]: 0.641 -1.018 1.074 -1.153 1.325 -1.749 1.302 -1.342 -0.499 -0.733 0.765 -1.286 -0.415 -1.977 -0.95 -->
  <!-- input x5 [4]: -0.315 -1.576 0.533 -0.478 -->
  <!-- input x6 [5 3]: 0.901 0.615 -0.275 1.469 0.529 1.241 -0.633 0.175 -1.215 1.985 -1.027 -0.973 -1.707 -0.969 1.053 -->
  <!-- input x7 [5 3]: 0.792 -1.485 -0.495 -0.316 0.66 -0.176 0.346 1.359 0.906 -0.54 -0.206 -0.529 -1.561 -1.187 -0.865 -->
  <!-- output y0 [2 3 3]: -0.12913 0.47399 4.3707 -1.1267 1.0865 -0.72511 -1.3026 -3.9922 -1.2807 -0.1843 3.3292 0.27491 -2.4002 2.643 -3.276 -0.66553 -5.9684 2.7054 -->
  <!-- output y1 [2 4 4]: 1.2064 -1.1542 0.049059 1.4459 2.8112 -1.0494 -0.5766 -4.2899 -3.9064 2.3079 0.30744 0.94668 3.8835 1.1006 0.3421 -0.78785 1.2233 -2.2564 0.24639 4.5283 2.2242 -0.66394 -0.23128 -1.8984 0.12667 -3.0025 -0.23243 2.4264 1.8969 0.17367 0.77764 4.8371 -->
  <!-- output y2 [2 3]: -0.75023 -0.09103 0.04557 0.2466 1.4676 -0.81085 -->
  <!-- output y3 [2 3 3]: -0.12913 0.47399 4.3707 -1.1267 1.0865 -0.72511 -1.3026 -3.9922 -1.2807 -0.1843 3.3292 0.27491 -2.4002 2.643 -3.276 -0.66553 -5.9684 2.7054 -->
  <!-- output y4 [2 3 4]: 1.2986 2.9388 1.472 2.2489 0.73103 2.5258 1.2318 1.24 2.0668 1.9213 1.1701 1.8293 3.5019 4.5948 1.0606 1.0234 2.6373 1.6715 1.2245 1.5037 2.7479 1.1172 1.1991 1.7669 -->
  <!-- output y5 [2 3 4]: 1.5676 2.7219 1.4963 2.4807 0.7737 2.4374 1.1745 1.0912 1.7926 1.9314 1.2128 1.8127 3.5036 4.6654 0.81296 1.057 2.5325 1.4168 1.2839 1.5663 2.8904 1.4774 1.264 1.6926 -->
  <!-- output y6 [2 3 4]: 1.2986 2.9388 1.472 2.2489 0.73103 2.5258 1.2318 1.24 2.0668 1.9213 1.1701 1.8293 3.5312 5.9812 1.0608 0.92432 3.4969 6.0788 0.86724 0.92602 3.7935 5.2334 2.5432 0.9113 -->
  <!-- output y7 [2 3 4]: 1.0481 6.0618 0.24099 6.0195 0.56122 1.5687 3.1673 1.5283 1.0028 0.56592 2.9157 1.2408 0.50611 3.1709 0.45521 0.83027 0.31167 1.4073 0.34924 0.51617 2.3524 0.67963 0.85546 5.8618 -->
  <!-- output y8 [2 3 5]: 2.7205 -3.3553 -2.508 -0.72717 -1.9802 -0.42433 -0.085409 0.628 0.5389 0.33385 -0.66214 2.7118 1.6747 0.39778 1.1903 -0.3607 -1.3061 -0.70361 0.19163 0.55902 -3.7437 2.6995 1.6723 1.4501 5.3063 2.2635 0.41332 -0.38511 -0.62829 -1.3755 -->
  <!-- output y9 [2 3 5]: 1.6331 1.6525 2.284 1.465 0.74002 -0.36646 1.5866 -0.74998 1.1773 -0.35669 3.0227 -1.9392 -0.58201 2.2081 0.0043213 -4.0245 0.12244 0.042412 -2.0937 -0.36875 -8.9705 -5.8917 -1.5764 -4.8231 -1.4167 7.4809 -0.58806 1.6667 4.5666 1.0645 -->
  <!-- output y10 [2 3 5]: -1.7922 -0.32229 1.3274 -2.7772 -1.1526 0.87884 -0.63807 -0.13825 2.9975 -1.3744 1.7265 -1.0217 -0.79684 2.466 1.3735 -0.33155 0.96015 0.21579 -1.9368 -0.37384 2.5786 2.1021 -1.4442 -3.1468 3.3209 -0.12992 -1.7756 0.36592 0.51353 0.75552 -->
  <!-- output y11 [2 3]: 0.0694 -0.64958 -0.02488 -0.13804 0.58258 -0.60167 -->
  <!-- output y12 [2 3]: 0.9715 -1.18 0.2875 -0.784 -0.326 -1.3495 -->
  <!-- output y13 [3 3]: 0.12307 0.88745 -0.00752 0.08 0.31 -0.28 0.0956 -0.03824 0.06214 -->
  <!-- output y14 [3 3]: 0.751 -0.079 -0.821 0 0 0 -1.707 -0.969 1.053 -->
  <!-- output y15 [4 3]: 1.138 -0.126 0.411 -0.316 0.66 -0.176 -2.101 -1.393 -1.394 -0.316 0.66 -0.176 -->
</graph>
