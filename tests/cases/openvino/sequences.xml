<?xml version="1.0" encoding="UTF-8"?>
<graph name="sequences" version="1" opset="27">
  <input name="x0" type="float32" shape="2 3 2"/>
  <input name="x1" type="float32" shape="2 8"/>
  <input name="x2" type="float32" shape="2 9 3"/>
  <constant name="t3" type="int32" shape="2">7 9</constant>
  <constant name="t4" type="int32" shape="">0</constant>
  <constant name="t8" type="int32" shape="2">7 9</constant>
  <constant name="t9" type="int32" shape="">0</constant>
  <constant name="t13" type="int64" shape="3">1 0 2</constant>
  <parameter name="t15" type="float32" shape="9 2">
    1 1 1 1 1 1 1 1
    1 1 1 1 1 0 1 0
    1 0
  </parameter>
  <parameter name="t18" type="float32" shape="3">-0.02 -0.14 0.04</parameter>
  <constant name="t19" type="int64" shape="">6</constant>
  <constant name="t20" type="int64" shape="">2</constant>
  <parameter name="t23" type="float32" shape="3">-0.21 0.22 -0.37</parameter>
  <constant name="t24" type="int64" shape="">6</constant>
  <constant name="t25" type="int64" shape="">2</constant>
  <constant name="t28" type="int64" shape="2">0 -1</constant>
  <constant name="t29" type="int64" shape="2">2 5</constant>
  <constant name="t32" type="int64" shape="2">0 1</constant>
  <constant name="t35" type="int64" shape="1">1</constant>
  <constant name="t36" type="int64" shape="1">4</constant>
  <constant name="t39" type="int64" shape="2">0 -1</constant>
  <node op="openvino.CTCGreedyDecoderSeqLen" name="t5" opset="6" inputs="x2 t3 t4" outputs="y9 y10" merge_repeated="1" classes_index_type="int32" sequence_length_type="int32"/>
  <node op="openvino.CTCGreedyDecoderSeqLen" name="t10" opset="6" inputs="x2 t8 t9" outputs="y7 y8" merge_repeated="0" classes_index_type="int32" sequence_length_type="int32"/>
  <node op="openvino.Transpose" name="t14" inputs="x2 t13" outputs="t14"/>
  <node op="openvino.CTCGreedyDecoder" name="t16" inputs="t14 t15" outputs="y6" ctc_merge_repeated="1"/>
  <node op="openvino.STFT" name="t21" opset="15" inputs="x1 t18 t19 t20" outputs="y5" transpose_frames="1"/>
  <node op="openvino.STFT" name="t26" opset="15" inputs="x1 t23 t24 t25" outputs="y4" transpose_frames="0"/>
  <node op="openvino.IRDFT" name="t30" opset="9" inputs="x0 t28 t29" outputs="y3"/>
  <node op="openvino.RDFT" name="t33" opset="9" inputs="x1 t32" outputs="y2"/>
  <node op="openvino.IDFT" name="t37" opset="7" inputs="x0 t35 t36" outputs="y1"/>
  <node op="openvino.DFT" name="t40" opset="7" inputs="x0 t39" outputs="y0"/>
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
  <!-- input x0 [2 3 2]: 0.047 1.802 -1.423 1.795 -0.753 -0.307 1.311 -0.363 0.198 -1.89 1.014 0.153 -->
  <!-- input x1 [2 8]: -0.681 1.154 -0.787 -0.186 -1.464 -0.388 -1.186 -0.951 1.001 -0.878 -0.059 1.923 1.847 0.899 0.165 -0.892 -->
  <!-- input x2 [2 9 3]: -1.357 1.88 0.064 -1.537 0.494 1.107 0.452 1.669 -1.842 0.114 -0.163 -1.751 0.565 1.411 0.372 -0.96 1.36 0.038 0.044 1.012 -1.408 1.279 0.733 1.148 -1.234 1.209 -1.235 -1.674 1.421 1.445 1.506 -0.112 -0.904 -1.972 0.583 0.88 1.342 -0.872 -1.139 0.557 1.22 1.855 -1.398 -0.071 1.579 -0.309 0.358 -1.902 0.694 1.676 1.307 1.542 0.641 -1.018 -->
  <!-- output y0 [2 3 2]: 0.394 1.19 1.8911 2.8504 1.7889 0.27659 -4.652 5.39 4.0197 0.42606 -3.1597 0.67894 -->
  <!-- output y1 [2 4 2]: -0.53225 0.8225 -0.24875 0.1715 0.17925 -0.075 0.64875 0.883 0.63075 -0.525 0.54675 -0.0795 0.53175 0.42 -0.39825 -0.1785 -->
  <!-- output y2 [2 5 2]: -0.483 0 -2.7606 -2.5403 2.57 -0.893 2.6346 -2.1903 -1.845 0 -8.495 0 5.4255 -1.5203 -2.914 -2.913 -2.1675 -0.27432 -5.649 0 -->
  <!-- output y3 [2 5]: -0.057 0.054034 0.33202 0.36826 -0.018314 -0.804 -0.58753 -0.49402 0.54737 0.70618 -->
  <!-- output y4 [2 2 4 2]: -0.34666 0 -0.10342 0.35982 0.27656 0.059929 0.00037999 -3.8013e-17 -0.13946 0 0.03701 0.2451 0.28507 -0.31276 -0.5047 -1.3641e-16 -0.54011 0 0.81019 -0.14844 -0.79721 -0.17092 0.51415 2.3565e-16 -0.33012 0 -0.072455 -0.0021737 -0.33389 0.70163 1.1428 2.7119e-16 -->
  <!-- output y5 [2 4 2 2]: 0.07966 0 0.19316 0 -0.05919 -0.075431 -0.0851 -0.18072 -0.05099 0.11541 -0.11986 0.17428 0.1407 3.2546e-17 0.21676 5.5447e-17 0.10274 0 -0.26108 0 -0.07227 -0.022361 0.0741 0.25724 0.06401 -0.008054 0.18448 -0.19063 -0.08622 -2.8387e-17 -0.25608 -7.1835e-17 -->
  <!-- output y6 [2 9 1 1]: 1 1 0 1 0 1 -1 -1 -1 0 0 -1 -1 -1 -1 -1 -1 -1 -->
  <!-- output y7 [2 9]: 1 2 1 1 1 1 -1 -1 -1 2 2 2 2 1 1 -1 -1 -1 -->
  <!-- output y8 [2]: 6 6 -->
  <!-- output y9 [2 9]: 1 2 1 1 -1 -1 -1 -1 -1 2 2 2 1 -1 -1 -1 -1 -1 -->
  <!-- output y10 [2]: 4 4 -->
</graph>
