<?xml version="1.0" encoding="UTF-8"?>
<graph name="quantized" version="1" opset="27">
  <input name="x0" type="float32" shape="1 3 4 4"/>
  <input name="x1" type="float32" shape="9"/>
  <input name="x2" type="float32" shape="9"/>
  <input name="x3" type="float32" shape="9"/>
  <constant name="t4" type="float32" shape="">-1</constant>
  <constant name="t5" type="float32" shape="">1</constant>
  <constant name="t8" type="float32" shape="">0.3</constant>
  <constant name="t9" type="float32" shape="">1.7</constant>
  <constant name="t12" type="float32" shape="">-1.2731</constant>
  <constant name="t13" type="float32" shape="">1.2731</constant>
  <constant name="t16" type="float32" shape="">-1.9287685</constant>
  <constant name="t17" type="float32" shape="">1.9137</constant>
  <parameter name="t19" type="float32" shape="4 3 3 3">
    -0.19 -0.08 0.33 -0.09 0.05 -0.47 0.25 0.04
    -0.17 0.29 -0.2 -0.05 -0.37 -0.1 -0.3 -0.24
    0.25 -0.22 -0.01 0.48 0.46 0.22 0.04 -0.22
    -0.34 0.47 0.02 -0.38 0.12 0.28 0.11 0.42
    -0.46 0.03 -0.04 -0.44 0.14 0.35 0.09 -0.24
    0.34 0.01 0.01 0.25 -0.35 0.32 0.18 0.29
    -0.31 0.3 -0.31 -0.42 0.36 0.36 0.38 -0.03
    -0.23 -0.49 0.15 0.22 0.34 -0.22 -0.28 0.14
    0.31 0.46 -0.35 -0.02 0.39 -0.08 0.09 -0.48
    0.17 0.42 0.33 0.39 0.16 -0.25 0.27 -0.29
    0.33 -0.44 0.33 -0.34 -0.12 -0.18 0.19 -0.32
    -0.1 -0.49 -0.24 -0.08 -0.39 0.13 -0.12 0.23
    0.15 -0.07 0.37 0.13 0.31 -0.16 0.04 -0.3
    0.5 -0.26 -0.24 -0.43
  </parameter>
  <parameter name="t20" type="float32" shape="4 1 1 1">-0.4535465 -0.5851391 -0.3432479 -0.58459485</parameter>
  <parameter name="t21" type="float32" shape="4 1 1 1">0.4535465 0.5851391 0.3432479 0.58459485</parameter>
  <parameter name="t24" type="float32" shape="1 4 1 1">-0.24 0.26 0.2 -0.37</parameter>
  <constant name="t27" type="float32" shape="">0</constant>
  <parameter name="t28" type="float32" shape="1 4 1 1">2.752477 2.841843 3.3299685 2.9118578</parameter>
  <parameter name="t30" type="uint8" shape="4 2 1 3 3">
    47 100 101 56 168 16 38 150
    202 126 131 116 247 145 245 214
    175 169 220 178 173 44 250 185
    239 239 91 146 179 29 113 93
    58 212 26 72 188 25 202 114
    240 218 100 146 26 143 33 94
    70 161 116 37 41 146 23 28
    189 187 61 11 73 163 7 52
    207 92 90 104 196 138 167 72
  </parameter>
  <constant name="t32" type="uint8" shape="">131</constant>
  <parameter name="t35" type="float32" shape="4 2 1 1 1">0.81 0.81 1.08 1.47 1.27 1.29 1.26 1.1</parameter>
  <constant name="t36" type="float32" shape="">0.0041</constant>
  <parameter name="t40" type="float32" shape="1 8 1 1">0.42 0.19 0 -0.42 -0.01 -0.29 -0.37 0.01</parameter>
  <constant name="t42" type="float32" shape="">-3.13</constant>
  <constant name="t43" type="float32" shape="">4.8515</constant>
  <constant name="t45" type="float32" shape="">-2.3</constant>
  <constant name="t46" type="float32" shape="">9.2</constant>
  <constant name="t47" type="float32" shape="">0</constant>
  <constant name="t48" type="float32" shape="">255</constant>
  <constant name="t52" type="uint8" shape="">51</constant>
  <constant name="t55" type="float32" shape="1">1.29</constant>
  <constant name="t56" type="float32" shape="">0.0041</constant>
  <constant name="t59" type="int64" shape="2">4 32</constant>
  <parameter name="t61" type="uint8" shape="3 32">
    74 19 129 245 207 138 133 75
    126 171 242 229 222 57 206 196
    197 182 64 203 11 168 143 134
    118 162 32 233 225 2 40 38
    139 101 126 22 70 32 8 247
    0 78 120 125 174 161 209 102
    142 45 237 186 224 120 148 75
    102 163 28 163 157 226 212 216
    2 48 163 205 225 161 220 31
    228 22 24 248 158 149 204 187
    164 47 196 178 70 72 21 48
    243 169 73 236 77 87 122 100
  </parameter>
  <constant name="t63" type="uint8" shape="">128</constant>
  <parameter name="t66" type="float32" shape="3 1">0.73 1.34 0.89</parameter>
  <constant name="t67" type="float32" shape="">0.0041</constant>
  <node op="openvino.FakeQuantize" name="t6" inputs="x3 t4 t5 t4 t5" outputs="y5" levels="256" auto_broadcast="numpy"/>
  <node op="openvino.FakeQuantize" name="t10" inputs="x2 t8 t9 t8 t9" outputs="y4" levels="256" auto_broadcast="numpy"/>
  <node op="openvino.FakeQuantize" name="t14" inputs="x1 t12 t13 t12 t13" outputs="y3" levels="255" auto_broadcast="numpy"/>
  <node op="openvino.FakeQuantize" name="t18" inputs="x0 t16 t17 t16 t17" outputs="t18" levels="256" auto_broadcast="numpy"/>
  <node op="openvino.FakeQuantize" name="t22" inputs="t19 t20 t21 t20 t21" outputs="t22" levels="255" auto_broadcast="numpy"/>
  <node op="openvino.Conv" name="t23" inputs="t18 t22" outputs="t23" strides="1, 1" dilations="1, 1" auto_pad="NOTSET" pads="1, 1 1, 1"/>
  <node op="openvino.Add" name="t25" inputs="t23 t24" outputs="t25" auto_broadcast="numpy"/>
  <node op="openvino.Relu" name="t26" inputs="t25" outputs="t26"/>
  <node op="openvino.FakeQuantize" name="t29" inputs="t26 t27 t28 t27 t28" outputs="y0" levels="256" auto_broadcast="numpy"/>
  <node op="openvino.Cast" name="t31" inputs="t30" outputs="t31" destination_type="float32"/>
  <node op="openvino.Cast" name="t33" inputs="t32" outputs="t33" destination_type="float32"/>
  <node op="openvino.Sub" name="t34" inputs="t31 t33" outputs="t34" auto_broadcast="numpy"/>
  <node op="openvino.Mul" name="t37" inputs="t35 t36" outputs="t37" auto_broadcast="numpy"/>
  <node op="openvino.Mul" name="t38" inputs="t34 t37" outputs="t38" auto_broadcast="numpy"/>
  <node op="openvino.Conv" name="t39" inputs="y0 t38" outputs="t39" strides="1, 1" dilations="1, 1" auto_pad="NOTSET" pads="1, 1 1, 1" group="4"/>
  <node op="openvino.Add" name="t41" inputs="t39 t40" outputs="t41" auto_broadcast="numpy"/>
  <node op="openvino.FakeQuantize" name="t44" inputs="t41 t42 t43 t42 t43" outputs="y1" levels="256" auto_broadcast="numpy"/>
  <node op="openvino.FakeQuantize" name="t49" inputs="y1 t45 t46 t47 t48" outputs="t49" levels="256" auto_broadcast="numpy"/>
  <node op="openvino.Cast" name="t50" inputs="t49" outputs="t50" destination_type="uint8"/>
  <node op="openvino.Cast" name="t51" inputs="t50" outputs="t51" destination_type="float32"/>
  <node op="openvino.Cast" name="t53" inputs="t52" outputs="t53" destination_type="float32"/>
  <node op="openvino.Sub" name="t54" inputs="t51 t53" outputs="t54" auto_broadcast="numpy"/>
  <node op="openvino.Mul" name="t57" inputs="t55 t56" outputs="t57" auto_broadcast="numpy"/>
  <node op="openvino.Mul" name="t58" inputs="t54 t57" outputs="t58" auto_broadcast="numpy"/>
  <node op="openvino.Reshape" name="t60" inputs="t58 t59" outputs="t60" special_zero="0"/>
  <node op="openvino.Cast" name="t62" inputs="t61" outputs="t62" destination_type="float32"/>
  <node op="openvino.Cast" name="t64" inputs="t63" outputs="t64" destination_type="float32"/>
  <node op="openvino.Sub" name="t65" inputs="t62 t64" outputs="t65" auto_broadcast="numpy"/>
  <node op="openvino.Mul" name="t68" inputs="t66 t67" outputs="t68" auto_broadcast="numpy"/>
  <node op="openvino.Mul" name="t69" inputs="t65 t68" outputs="t69" auto_broadcast="numpy"/>
  <node op="openvino.MatMul" name="t70" inputs="t60 t69" outputs="y2" transA="0" transB="1"/>
  <output name="y0"/>
  <output name="y1"/>
  <output name="y2"/>
  <output name="y3"/>
  <output name="y4"/>
  <output name="y5"/>
  <!-- input x0 [1 3 4 4]: 0.047 1.802 -1.423 1.795 -0.753 -0.307 1.311 -0.363 0.198 -1.89 1.014 0.153 -0.681 1.154 -0.787 -0.186 -1.464 -0.388 -1.186 -0.951 1.001 -0.878 -0.059 1.923 1.847 0.899 0.165 -0.892 -1.357 1.88 0.064 -1.537 0.494 1.107 0.452 1.669 -1.842 0.114 -0.163 -1.751 0.565 1.411 0.372 -0.96 1.36 0.038 0.044 1.012 -->
  <!-- input x1 [9]: -1.408 1.279 0.733 1.148 -1.234 1.209 -1.235 -1.674 1.421 -->
  <!-- input x2 [9]: 1.445 1.506 -0.112 -0.904 -1.972 0.583 0.88 1.342 -0.872 -->
  <!-- input x3 [9]: -1.139 0.557 1.22 1.855 -1.398 -0.071 1.579 -0.309 0.358 -->
  <!-- output y0 [1 4 4 4]: 0 1.2845 0 0.74479 2.4287 0 0.8959 0 0 0 0 0 0 2.4179 0 0 0 1.8946 0 1.1479 1.8723 0 1.003 0.44578 0.4012 0 0.99186 0 0.12259 2.697 0.6018 0 1.5148 0 0 2.9643 0 0 1.5148 0 0 0 2.3636 0 3.1994 2.5464 0 0.444 0.67372 0 2.1011 0 0.011419 1.553 0 1.8499 0 0 0 0 0.33115 0 1.6672 0 -->
  <!-- output y1 [1 8 4 4]: 0.0939 0.0313 -0.1252 0.2504 0.5947 -0.6573 0.0939 0.1252 0.7512 -0.1878 -0.4069 0.1565 -0.5008 0.7199 -0.1878 0.4069 1.0329 1.0329 1.0955 0.4695 0.2504 1.4711 0.1878 0.5321 0.5008 0.4695 0.8451 0.1878 1.0955 0.313 1.1268 0.1878 1.3459 1.7215 -0.0626 1.2833 1.5337 -0.0626 2.0658 0.5634 0.1878 2.2536 2.3788 0.4069 0.7825 1.8467 -0.5008 0.1565 -2.4414 -0.2817 -1.9093 -0.4695 -2.2536 -0.6886 -2.0032 0.1878 -1.0016 -3.13 0.313 -2.9802e-08 -1.5337 -1.878 -0.5634 -0.4069 0.8451 -0.9703 1.4398 1.4398 -0.8451 -0.1565 2.1284 -2.1597 -1.1581 1.3146 -0.1565 0.2504 2.9735 2.0345 -1.3459 0.939 -0.0626 -0.6573 -1.252 -0.5634 -1.0642 -0.1252 -1.7528 -3.13 -1.5963 -3.13 -1.9406 -1.1581 -2.9802e-08 -1.3772 -2.3788 -0.0626 -1.5963 -1.2207 -2.7857 0.5321 -1.6902 -0.6886 -2.191 -2.2223 0.1565 -2.3788 -0.4069 -1.8467 -0.5008 -1.3146 -0.9703 0.1252 -0.4695 0.7512 -0.6886 -0.0626 0.6886 -0.7825 0.9703 -0.9703 -0.2191 0.0939 -0.5947 0.6886 -0.0313 0.4382 -0.1878 -0.313 -->
  <!-- output y2 [4 3]: -0.01716 0.035509 0.021982 0.17875 -0.92659 -0.092445 0.32236 -0.49267 0.20774 -0.014975 0.11068 -0.0088392 -->
  <!-- output y3 [9]: -1.2731 1.2731 0.73178 1.1528 -1.233 1.213 -1.233 -1.2731 1.2731 -->
  <!-- output y4 [9]: 1.4475 1.5078 0.3 0.3 0.3 0.58549 0.88196 1.3431 0.3 -->
  <!-- output y5 [9]: -1 0.56078 1 1 -1 -0.07451 1 -0.3098 0.35686 -->
</graph>
