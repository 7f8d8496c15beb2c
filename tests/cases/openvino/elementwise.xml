<?xml version="1.0" encoding="UTF-8"?>
<graph name="elementwise" version="1" opset="27">
  <input name="x0" type="float32" shape="2 3 2"/>
  <input name="x1" type="float32" shape="3 1"/>
  <parameter name="t2" type="float32" shape="3 1">-0.67 -1.09 -0.95</parameter>
  <constant name="t3" type="float32" shape="">1.3</constant>
  <constant name="t4" type="float32" shape="">-4</constant>
  <constant name="t5" type="float32" shape="">7</constant>
  <constant name="t8" type="float32" shape="">3000</constant>
  <constant name="t12" type="float32" shape="">3000</constant>
  <constant name="t16" type="float32" shape="1">1.6</constant>
  <constant name="t17" type="float32" shape="1">1.1</constant>
  <constant name="t20" type="float32" shape="">0.3</constant>
  <constant name="t21" type="float32" shape="">0.4</constant>
  <constant name="t24" type="float32" shape="1">-0.08</constant>
  <parameter name="t27" type="float32" shape="2">0.45 -0.19</parameter>
  <parameter name="t30" type="float32" shape="3">0.01 0.45 -0.36</parameter>
  <constant name="t34" type="float32" shape="">0.5</constant>
  <constant name="t39" type="float32" shape="">0.5</constant>
  <constant name="t43" type="float32" shape="">2</constant>
  <constant name="t46" type="float32" shape="">9</constant>
  <constant name="t69" type="float32" shape="">0</constant>
  <constant name="t73" type="float32" shape="">0</constant>
  <constant name="t77" type="float32" shape="">0</constant>
  <constant name="t81" type="int32" shape="2">3 -4</constant>
  <constant name="t84" type="int32" shape="2">3 -4</constant>
  <constant name="t87" type="int32" shape="2">3 -4</constant>
  <constant name="t90" type="int32" shape="2">3 -4</constant>
  <constant name="t93" type="int32" shape="2">3 -4</constant>
  <constant name="t96" type="int32" shape="2">3 -4</constant>
  <node op="openvino.FakeQuantize" name="t6" inputs="x0 t2 t3 t4 t5" outputs="y73" levels="16" auto_broadcast="numpy"/>
  <node op="openvino.Add" name="t9" inputs="x0 t8" outputs="t9" auto_broadcast="numpy"/>
  <node op="openvino.Cast" name="t10" inputs="t9" outputs="y71" destination_type="float16" stays_wide="1"/>
  <node op="openvino.Cast" name="t11" inputs="y71" outputs="t11" destination_type="float32"/>
  <node op="openvino.Sub" name="t13" inputs="t11 t12" outputs="y72" auto_broadcast="numpy"/>
  <node op="openvino.Selu" name="t18" inputs="x0 t16 t17" outputs="y70"/>
  <node op="openvino.HardSigmoid" name="t22" inputs="x0 t20 t21" outputs="y69"/>
  <node op="openvino.PRelu" name="t25" inputs="x0 t24" outputs="y68"/>
  <node op="openvino.PRelu" name="t28" inputs="x0 t27" outputs="y67"/>
  <node op="openvino.PRelu" name="t31" inputs="x0 t30" outputs="y66"/>
  <node op="openvino.Floor" name="t33" inputs="x0" outputs="t33"/>
  <node op="openvino.Add" name="t35" inputs="t33 t34" outputs="t35" auto_broadcast="numpy"/>
  <node op="openvino.Round" name="t36" opset="5" inputs="t35" outputs="y65" mode="half_away_from_zero"/>
  <node op="openvino.Floor" name="t38" inputs="x0" outputs="t38"/>
  <node op="openvino.Add" name="t40" inputs="t38 t39" outputs="t40" auto_broadcast="numpy"/>
  <node op="openvino.Round" name="t41" opset="5" inputs="t40" outputs="y64" mode="half_to_even"/>
  <node op="openvino.Swish" name="t44" opset="4" inputs="x0 t43" outputs="y63"/>
  <node op="openvino.Mul" name="t47" inputs="x0 t46" outputs="t47" auto_broadcast="numpy"/>
  <node op="openvino.Cast" name="t48" inputs="t47" outputs="t48" destination_type="int32"/>
  <node op="openvino.Clip" name="t49" inputs="t48" outputs="y62" min="-3.5" max="6.5"/>
  <node op="openvino.Clip" name="t51" inputs="x0" outputs="y61" min="-1" max="0.5"/>
  <node op="openvino.Elu" name="t53" inputs="x0" outputs="y60" alpha="0.69999999999999996"/>
  <node op="openvino.Gelu" name="t55" opset="2" inputs="x0" outputs="y59"/>
  <node op="openvino.Gelu" name="t57" opset="7" inputs="x0" outputs="y58" approximation_mode="tanh"/>
  <node op="openvino.Gelu" name="t59" opset="7" inputs="x0" outputs="y57" approximation_mode="erf"/>
  <node op="openvino.Abs" name="t61" inputs="x0" outputs="t61"/>
  <node op="openvino.Pow" name="t62" inputs="t61 x1" outputs="y56" auto_broadcast="numpy"/>
  <node op="openvino.Less" name="t64" inputs="x0 x1" outputs="t64" auto_broadcast="numpy"/>
  <node op="openvino.Where" name="t65" inputs="t64 x0 x1" outputs="y55" auto_broadcast="numpy"/>
  <node op="openvino.Not" name="t67" inputs="t64" outputs="y54"/>
  <node op="openvino.Less" name="t70" inputs="x0 t69" outputs="t70" auto_broadcast="numpy"/>
  <node op="openvino.Xor" name="t71" opset="2" inputs="t64 t70" outputs="y53" auto_broadcast="numpy"/>
  <node op="openvino.Less" name="t74" inputs="x0 t73" outputs="t74" auto_broadcast="numpy"/>
  <node op="openvino.Or" name="t75" inputs="t64 t74" outputs="y52" auto_broadcast="numpy"/>
  <node op="openvino.Less" name="t78" inputs="x0 t77" outputs="t78" auto_broadcast="numpy"/>
  <node op="openvino.And" name="t79" inputs="t64 t78" outputs="y51" auto_broadcast="numpy"/>
  <node op="openvino.BitwiseXor" name="t82" opset="13" inputs="t48 t81" outputs="y50" auto_broadcast="numpy"/>
  <node op="openvino.BitwiseOr" name="t85" opset="13" inputs="t48 t84" outputs="y49" auto_broadcast="numpy"/>
  <node op="openvino.BitwiseAnd" name="t88" opset="13" inputs="t48 t87" outputs="y48" auto_broadcast="numpy"/>
  <node op="openvino.FloorMod" name="t91" inputs="t48 t90" outputs="y47" auto_broadcast="numpy"/>
  <node op="openvino.Mod" name="t94" inputs="t48 t93" outputs="y46" auto_broadcast="numpy"/>
  <node op="openvino.Div" name="t97" inputs="t48 t96" outputs="y45" auto_broadcast="numpy" m_pythondiv="1"/>
  <node op="openvino.GreaterOrEqual" name="t99" inputs="x0 x1" outputs="y44" auto_broadcast="numpy"/>
  <node op="openvino.Greater" name="t101" inputs="x0 x1" outputs="y43" auto_broadcast="numpy"/>
  <node op="openvino.LessOrEqual" name="t103" inputs="x0 x1" outputs="y42" auto_broadcast="numpy"/>
  <node op="openvino.Less" name="t105" inputs="x0 x1" outputs="y41" auto_broadcast="numpy"/>
  <node op="openvino.NotEqual" name="t107" inputs="x0 x1" outputs="y40" auto_broadcast="numpy"/>
  <node op="openvino.Equal" name="t109" inputs="x0 x1" outputs="y39" auto_broadcast="numpy"/>
  <node op="openvino.SquaredDifference" name="t111" inputs="x0 x1" outputs="y38" auto_broadcast="numpy"/>
  <node op="openvino.FloorMod" name="t113" inputs="x0 x1" outputs="y37" auto_broadcast="numpy"/>
  <node op="openvino.Mod" name="t115" inputs="x0 x1" outputs="y36" auto_broadcast="numpy"/>
  <node op="openvino.Min" name="t117" inputs="x0 x1" outputs="y35" auto_broadcast="numpy"/>
  <node op="openvino.Max" name="t119" inputs="x0 x1" outputs="y34" auto_broadcast="numpy"/>
  <node op="openvino.Div" name="t121" inputs="x0 x1" outputs="y33" auto_broadcast="numpy" m_pythondiv="1"/>
  <node op="openvino.Mul" name="t123" inputs="x0 x1" outputs="y32" auto_broadcast="numpy"/>
  <node op="openvino.Sub" name="t125" inputs="x0 x1" outputs="y31" auto_broadcast="numpy"/>
  <node op="openvino.Add" name="t127" inputs="x0 x1" outputs="y30" auto_broadcast="numpy"/>
  <node op="openvino.Sigmoid" name="t129" inputs="x0" outputs="t129"/>
  <node op="openvino.Sqrt" name="t130" inputs="t129" outputs="y29"/>
  <node op="openvino.Sigmoid" name="t132" inputs="x0" outputs="t132"/>
  <node op="openvino.Log" name="t133" inputs="t132" outputs="y28"/>
  <node op="openvino.Sigmoid" name="t135" inputs="x0" outputs="t135"/>
  <node op="openvino.Atanh" name="t136" opset="4" inputs="t135" outputs="y27"/>
  <node op="openvino.Sigmoid" name="t138" inputs="x0" outputs="t138"/>
  <node op="openvino.Asin" name="t139" inputs="t138" outputs="y26"/>
  <node op="openvino.Sigmoid" name="t141" inputs="x0" outputs="t141"/>
  <node op="openvino.Acos" name="t142" inputs="t141" outputs="y25"/>
  <node op="openvino.IsNaN" name="t144" opset="10" inputs="x0" outputs="y24"/>
  <node op="openvino.IsFinite" name="t146" opset="10" inputs="x0" outputs="y23"/>
  <node op="openvino.Tanh" name="t148" inputs="x0" outputs="y22"/>
  <node op="openvino.Tan" name="t150" inputs="x0" outputs="y21"/>
  <node op="openvino.Swish" name="t152" opset="4" inputs="x0" outputs="y20"/>
  <node op="openvino.Softsign" name="t154" opset="9" inputs="x0" outputs="y19"/>
  <node op="openvino.Softplus" name="t156" opset="4" inputs="x0" outputs="y18"/>
  <node op="openvino.Sinh" name="t158" inputs="x0" outputs="y17"/>
  <node op="openvino.Sin" name="t160" inputs="x0" outputs="y16"/>
  <node op="openvino.Sign" name="t162" inputs="x0" outputs="y15"/>
  <node op="openvino.Sigmoid" name="t164" inputs="x0" outputs="y14"/>
  <node op="openvino.Relu" name="t166" inputs="x0" outputs="y13"/>
  <node op="openvino.Neg" name="t168" inputs="x0" outputs="y12"/>
  <node op="openvino.Mish" name="t170" opset="4" inputs="x0" outputs="y11"/>
  <node op="openvino.HardSwish" name="t172" opset="4" inputs="x0" outputs="y10"/>
  <node op="openvino.HSigmoid" name="t174" opset="5" inputs="x0" outputs="y9"/>
  <node op="openvino.Floor" name="t176" inputs="x0" outputs="y8"/>
  <node op="openvino.Exp" name="t178" inputs="x0" outputs="y7"/>
  <node op="openvino.Erf" name="t180" inputs="x0" outputs="y6"/>
  <node op="openvino.Cosh" name="t182" inputs="x0" outputs="y5"/>
  <node op="openvino.Cos" name="t184" inputs="x0" outputs="y4"/>
  <node op="openvino.Ceil" name="t186" inputs="x0" outputs="y3"/>
  <node op="openvino.Atan" name="t188" inputs="x0" outputs="y2"/>
  <node op="openvino.Asinh" name="t190" opset="4" inputs="x0" outputs="y1"/>
  <node op="openvino.Abs" name="t192" inputs="x0" outputs="y0"/>
  <node op="openvino.Cast" inputs="y71" outputs="y71/float16" destination_type="float16"/>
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
  <output name="y16"/>
  <output name="y17"/>
  <output name="y18"/>
  <output name="y19"/>
  <output name="y20"/>
  <output name="y21"/>
  <output name="y22"/>
  <output name="y23"/>
  <output name="y24"/>
  <output name="y25"/>
  <output name="y26"/>
  <output name="y27"/>
  <output name="y28"/>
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
  <output name="y42"/>
  <output name="y43"/>
  <output name="y44"/>
  <output name="y45"/>
  <output name="y46"/>
  <output name="y47"/>
  <output name="y48"/>
  <output name="y49"/>
  <output name="y50"/>
  <output name="y51"/>
  <output name="y52"/>
  <output name="y53"/>
  <output name="y54"/>
  <output name="y55"/>
  <output name="y56"/>
  <output name="y57"/>
  <output name="y58"/>
  <output name="y59"/>
  <output name="y60"/>
  <output name="y61"/>
  <output name="y62"/>
  <output name="y63"/>
  <output name="y64"/>
  <output name="y65"/>
  <output name="y66"/>
  <output name="y67"/>
  <output name="y68"/>
  <output name="y69"/>
  <output name="y70"/>
  <output name="y71" from="y71/float16"/>
  <output name="y72"/>
  <output name="y73"/>
  <!-- input x0 [2 3 2]: 0.047 1.802 -1.423 1.795 -0.753 -0.307 1.311 -0.363 0.198 -1.89 1.014 0.153 -->
  <!-- input x1 [3 1]: -0.681 1.154 -0.787 -->
  <!-- output y0 [2 3 2]: 0.047 1.802 1.423 1.795 0.753 0.307 1.311 0.363 0.198 1.89 1.014 0.153 -->
  <!-- output y1 [2 3 2]: 0.046983 1.3514 -1.1513 1.348 -0.69555 -0.30237 1.0851 -0.35547 0.19673 -1.3933 0.89124 0.15241 -->
  <!-- output y2 [2 3 2]: 0.046965 1.0642 -0.95823 1.0625 -0.64542 -0.29787 0.91917 -0.34821 0.19547 -1.0841 0.79235 0.15182 -->
  <!-- output y3 [2 3 2]: 1 2 -1 2 -0 -0 2 -0 1 -1 2 1 -->
  <!-- output y4 [2 3 2]: 0.9989 -0.22915 0.14726 -0.22233 0.72964 0.95324 0.25688 0.93484 0.98046 -0.31381 0.52847 0.98832 -->
  <!-- output y5 [2 3 2]: 1.0011 3.1134 2.1953 3.0928 1.2972 1.0475 1.9897 1.0666 1.0197 3.3852 1.5597 1.0117 -->
  <!-- output y6 [2 3 2]: 0.052995 0.98918 -0.95583 0.98887 -0.71308 -0.33583 0.93627 -0.3923 0.22053 -0.99248 0.84843 0.1713 -->
  <!-- output y7 [2 3 2]: 1.0481 6.0618 0.24099 6.0195 0.47095 0.73565 3.7099 0.69559 1.219 0.15107 2.7566 1.1653 -->
  <!-- output y8 [2 3 2]: 0 1 -2 1 -1 -1 1 -1 0 -2 1 0 -->
  <!-- output y9 [2 3 2]: 0.50783 0.80033 0.26283 0.79917 0.3745 0.44883 0.7185 0.4395 0.533 0.185 0.669 0.5255 -->
  <!-- output y10 [2 3 2]: 0.023868 1.4422 -0.37401 1.4345 -0.282 -0.13779 0.94195 -0.15954 0.10553 -0.34965 0.67837 0.080401 -->
  <!-- output y11 [2 3 2]: 0.028905 1.7312 -0.30255 1.7236 -0.27697 -0.15398 1.1979 -0.17565 0.13115 -0.26417 0.8798 0.099209 -->
  <!-- output y12 [2 3 2]: -0.047 -1.802 1.423 -1.795 0.753 0.307 -1.311 0.363 -0.198 1.89 -1.014 -0.153 -->
  <!-- output y13 [2 3 2]: 0.047 1.802 0 1.795 0 0 1.311 0 0.198 0 1.014 0.153 -->
  <!-- output y14 [2 3 2]: 0.51175 0.85839 0.19419 0.85754 0.32017 0.42385 0.78768 0.41023 0.54934 0.13124 0.7338 0.53818 -->
  <!-- output y15 [2 3 2]: 1 1 -1 1 -1 -1 1 -1 1 -1 1 1 -->
  <!-- output y16 [2 3 2]: 0.046983 0.97339 -0.9891 0.97497 -0.68383 -0.3022 0.96644 -0.35508 0.19671 -0.94949 0.84895 0.1524 -->
  <!-- output y17 [2 3 2]: 0.047017 2.9484 -1.9543 2.9267 -0.8262 -0.31185 1.7202 -0.37102 0.1993 -3.2341 1.1969 0.1536 -->
  <!-- output y18 [2 3 2]: 0.71692 1.9547 0.21591 1.9487 0.38591 0.55138 1.5497 0.52803 0.79704 0.14069 1.3235 0.77257 -->
  <!-- output y19 [2 3 2]: 0.04489 0.64311 -0.58729 0.64222 -0.42955 -0.23489 0.56729 -0.26632 0.16528 -0.65398 0.50348 0.1327 -->
  <!-- output y20 [2 3 2]: 0.024052 1.5468 -0.27633 1.5393 -0.24109 -0.13012 1.0326 -0.14891 0.10877 -0.24805 0.74408 0.082341 -->
  <!-- output y21 [2 3 2]: 0.047035 -4.2478 -6.7167 -4.3852 -0.93722 -0.31702 3.7622 -0.37983 0.20063 3.0257 1.6064 0.15421 -->
  <!-- output y22 [2 3 2]: 0.046965 0.94701 -0.89022 0.94629 -0.63694 -0.29771 0.86453 -0.34785 0.19545 -0.95537 0.76741 0.15182 -->
  <!-- output y23 [2 3 2]: 1 1 1 1 1 1 1 1 1 1 1 1 -->
  <!-- output y24 [2 3 2]: 0 0 0 0 0 0 0 0 0 0 0 0 -->
  <!-- output y25 [2 3 2]: 1.0336 0.53867 1.3754 0.54033 1.2449 1.1331 0.66376 1.1481 0.98922 1.4392 0.74689 1.0025 -->
  <!-- output y26 [2 3 2]: 0.53722 1.0321 0.19543 1.0305 0.32591 0.43769 0.90703 0.42271 0.58157 0.13162 0.8239 0.56827 -->
  <!-- output y27 [2 3 2]: 0.56509 1.2872 0.19669 1.284 0.33183 0.45237 1.0653 0.43589 0.61743 0.13201 0.93692 0.60158 -->
  <!-- output y28 [2 3 2]: -0.66992 -0.15269 -1.6389 -0.15369 -1.1389 -0.85838 -0.23866 -0.89103 -0.59904 -2.0307 -0.30952 -0.61957 -->
  <!-- output y29 [2 3 2]: 0.71537 0.92649 0.44067 0.92603 0.56583 0.65104 0.88751 0.64049 0.74117 0.36228 0.85662 0.7336 -->
  <!-- output y30 [2 3 2]: -0.634 1.121 -0.269 2.949 -1.54 -1.094 0.63 -1.044 1.352 -0.736 0.227 -0.634 -->
  <!-- output y31 [2 3 2]: 0.728 2.483 -2.577 0.641 0.034 0.48 1.992 0.318 -0.956 -3.044 1.801 0.94 -->
  <!-- output y32 [2 3 2]: -0.032007 -1.2272 -1.6421 2.0714 0.59261 0.24161 -0.89279 0.2472 0.22849 -2.1811 -0.79802 -0.12041 -->
  <!-- output y33 [2 3 2]: -0.069016 -2.6461 -1.2331 1.5555 0.9568 0.39009 -1.9251 0.53304 0.17158 -1.6378 -1.2884 -0.19441 -->
  <!-- output y34 [2 3 2]: 0.047 1.802 1.154 1.795 -0.753 -0.307 1.311 -0.363 1.154 1.154 1.014 0.153 -->
  <!-- output y35 [2 3 2]: -0.681 -0.681 -1.423 1.154 -0.787 -0.787 -0.681 -0.681 0.198 -1.89 -0.787 -0.787 -->
  <!-- output y36 [2 3 2]: 0.047 0.44 -0.269 0.641 -0.753 -0.307 0.63 -0.363 0.198 -0.736 0.227 0.153 -->
  <!-- output y37 [2 3 2]: -0.634 -0.241 0.885 0.641 -0.753 -0.307 -0.051 -0.363 0.198 0.418 -0.56 -0.634 -->
  <!-- output y38 [2 3 2]: 0.52998 6.1653 6.6409 0.41088 0.001156 0.2304 3.9681 0.10112 0.91394 9.2659 3.2436 0.8836 -->
  <!-- output y39 [2 3 2]: 0 0 0 0 0 0 0 0 0 0 0 0 -->
  <!-- output y40 [2 3 2]: 1 1 1 1 1 1 1 1 1 1 1 1 -->
  <!-- output y41 [2 3 2]: 0 0 1 0 0 0 0 0 1 1 0 0 -->
  <!-- output y42 [2 3 2]: 0 0 1 0 0 0 0 0 1 1 0 0 -->
  <!-- output y43 [2 3 2]: 1 1 0 1 1 1 1 1 0 0 1 1 -->
  <!-- output y44 [2 3 2]: 1 1 0 1 1 1 1 1 0 0 1 1 -->
  <!-- output y45 [2 3 2]: 0 -4 -4 -4 -2 0 3 0 0 4 3 -1 -->
  <!-- output y46 [2 3 2]: 0 0 0 0 0 -2 2 -3 1 -1 0 1 -->
  <!-- output y47 [2 3 2]: 0 0 0 0 0 -2 2 -3 1 -1 0 -3 -->
  <!-- output y48 [2 3 2]: 0 16 0 16 2 -4 3 -4 1 -20 1 0 -->
  <!-- output y49 [2 3 2]: 3 -4 -9 -4 -5 -2 11 -3 3 -1 11 -3 -->
  <!-- output y50 [2 3 2]: 3 -20 -9 -20 -7 2 8 1 2 19 10 -3 -->
  <!-- output y51 [2 3 2]: 0 0 1 0 0 0 0 0 0 1 0 0 -->
  <!-- output y52 [2 3 2]: 0 0 1 0 1 1 0 1 1 1 0 0 -->
  <!-- output y53 [2 3 2]: 0 0 0 0 1 1 0 1 1 0 0 0 -->
  <!-- output y54 [2 3 2]: 1 1 0 1 1 1 1 1 0 0 1 1 -->
  <!-- output y55 [2 3 2]: -0.681 -0.681 -1.423 1.154 -0.787 -0.787 -0.681 -0.681 0.198 -1.89 -0.787 -0.787 -->
  <!-- output y56 [2 3 2]: 8.0223 0.66962 1.5024 1.9642 1.2502 2.5329 0.8316 1.9939 0.15429 2.0847 0.98912 4.3818 -->
  <!-- output y57 [2 3 2]: 0.024381 1.7375 -0.11009 1.7298 -0.16997 -0.11648 1.1865 -0.13006 0.11454 -0.055526 0.85653 0.085803 -->
  <!-- output y58 [2 3 2]: 0.024381 1.7375 -0.11033 1.7297 -0.17004 -0.11649 1.1863 -0.13007 0.11454 -0.055522 0.85638 0.085802 -->
  <!-- output y59 [2 3 2]: 0.024381 1.7375 -0.11009 1.7298 -0.16997 -0.11648 1.1865 -0.13006 0.11454 -0.055526 0.85653 0.085803 -->
  <!-- output y60 [2 3 2]: 0.047 1.802 -0.53131 1.795 -0.37033 -0.18504 1.311 -0.21309 0.198 -0.59425 1.014 0.153 -->
  <!-- output y61 [2 3 2]: 0.047 0.5 -1 0.5 -0.753 -0.307 0.5 -0.363 0.198 -1 0.5 0.153 -->
  <!-- output y62 [2 3 2]: 0 6 -3 6 -3 -2 6 -3 1 -3 6 1 -->
  <!-- output y63 [2 3 2]: 0.024604 1.7543 -0.078106 1.7468 -0.13669 -0.1078 1.2222 -0.11836 0.11835 -0.042172 0.89608 0.088114 -->
  <!-- output y64 [2 3 2]: 0 2 -2 2 -0 -0 2 -0 0 -2 2 0 -->
  <!-- output y65 [2 3 2]: 1 2 -2 2 -1 -1 2 -1 1 -2 2 1 -->
  <!-- output y66 [2 3 2]: 0.047 1.802 -0.64035 1.795 0.27108 0.11052 1.311 -0.00363 0.198 -0.8505 1.014 0.153 -->
  <!-- output y67 [2 3 2]: 0.047 1.802 -0.64035 1.795 -0.33885 0.05833 1.311 0.06897 0.198 0.3591 1.014 0.153 -->
  <!-- output y68 [2 3 2]: 0.047 1.802 0.11384 1.795 0.06024 0.02456 1.311 0.02904 0.198 0.1512 1.014 0.153 -->
  <!-- output y69 [2 3 2]: 0.4141 0.9406 0 0.9385 0.1741 0.3079 0.7933 0.2911 0.4594 0 0.7042 0.4459 -->
  <!-- output y70 [2 3 2]: 0.0517 1.9822 -1.3359 1.9745 -0.93113 -0.46525 1.4421 -0.53577 0.2178 -1.4941 1.1154 0.1683 -->
  <!-- output y71 [2 3 2]: 3000 3002 2998 3002 3000 3000 3002 3000 3000 2998 3002 3000 -->
  <!-- output y72 [2 3 2]: 0.047119 1.802 -1.4231 1.7949 -0.75293 -0.30688 1.311 -0.36304 0.198 -1.8899 1.0139 0.15308 -->
  <!-- output y73 [2 3 2]: -0.33333 7 -4 7 -3.2667 -1.0667 7 -2.5333 1.8667 -4 5.5333 1.1333 -->
</graph>
