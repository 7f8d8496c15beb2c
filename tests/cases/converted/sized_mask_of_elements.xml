<?xml version="1.0" encoding="UTF-8"?>
<graph name="main" version="1" opset="27">
  <input name="x0" type="float32" shape="12 4"/>
  <constant name="Greater/y" type="float32" shape="">0.5</constant>
  <constant name="arith.constant1" type="int32" shape="1">-1</constant>
  <constant name="arith.constant" type="int32" shape="1">48</constant>
  <node op="tflite.Greater" inputs="x0 Greater/y" outputs="Greater">
    <result name="Greater" type="bool"/>
  </node>
  <node op="tflite.Reshape" inputs="Greater arith.constant1" outputs="boolean_mask/Reshape_1">
    <result name="boolean_mask/Reshape_1" type="bool"/>
  </node>
  <node op="tflite.NonZero" inputs="boolean_mask/Reshape_1" outputs="boolean_mask/Where">
    <result name="boolean_mask/Where" type="int64"/>
  </node>
  <node op="tflite.Reshape" inputs="boolean_mask/Where arith.constant1" outputs="boolean_mask/Squeeze">
    <result name="boolean_mask/Squeeze" type="int64"/>
  </node>
  <node op="tflite.Reshape" inputs="x0 arith.constant" outputs="boolean_mask/Reshape">
    <result name="boolean_mask/Reshape" type="float32"/>
  </node>
  <node op="tflite.Gather" inputs="boolean_mask/Reshape boolean_mask/Squeeze" outputs="y0" axis="0" batch_dims="0">
    <result name="y0" type="float32"/>
  </node>
  <output name="y0"/>
  <!-- input x0 [12 4]: -0.544259 -0.31630015 0.41163054 1.0425134 -0.12853466 1.3664634 -0.6651947 0.35151008 0.90347016 0.0940123 -0.7434993 -0.9217254 -0.45772582 0.22019513 -1.0096182 -0.20917557 -0.15922502 0.5408456 0.21465912 0.3553727 -0.6538286 -0.12961364 0.7839755 1.4934311 -1.2590655 1.5139238 1.3458754 0.7813114 0.26445562 -0.31392282 1.4580207 1.9602584 1.8016349 1.3151038 0.35738042 -1.2083186 -0.004454133 0.65647495 -1.2883614 0.39512205 0.4298637 0.6960427 -1.1841179 -0.6617026 -0.43643525 -1.169802 1.7393678 -0.49591073 -->
  <!-- output y0 [16]: 1.0425 1.3665 0.90347 0.54085 0.78398 1.4934 1.5139 1.3459 0.78131 1.458 1.9603 1.8016 1.3151 0.65647 0.69604 1.7394 -->
  <!-- input x0 [12 4]: 0.32896963 -0.25857255 1.5834728 1.320361 0.63335264 -2.2035098 0.052028973 0.6836862 1.0039616 -0.61790705 1.8220114 -1.320431 -0.66152805 0.93505 0.049054615 2.0023925 0.1885192 -0.6331941 -0.3775635 -1.0911461 -1.2776802 0.6304115 0.5811658 1.2945588 -0.75460577 1.6891074 -0.2873877 1.5744083 -0.43278584 -0.7354833 0.24978538 1.0314531 0.16100958 -0.58552885 -1.3412197 -1.4015203 0.50268286 0.989713 -0.16429459 -1.0743649 0.87304217 -1.280394 -0.71306807 0.6210179 -2.2501411 0.3863696 -0.58164084 0.1092797 -->
  <!-- output y0 [18]: 1.5835 1.3204 0.63335 0.68369 1.004 1.822 0.93505 2.0024 0.63041 0.58117 1.2946 1.6891 1.5744 1.0315 0.50268 0.98971 0.87304 0.62102 -->
</graph>
