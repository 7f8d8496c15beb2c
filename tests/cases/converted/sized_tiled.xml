<?xml version="1.0" encoding="UTF-8"?>
<graph name="main" version="1" opset="27">
  <input name="x0" type="float32" shape="12 4"/>
  <constant name="arith.constant" type="int32" shape="2">0 0</constant>
  <constant name="arith.constant1" type="int32" shape="2">0 1</constant>
  <constant name="arith.constant2" type="int32" shape="2">1 1</constant>
  <constant name="Greater/y" type="float32" shape="">0</constant>
  <constant name="boolean_mask/Squeeze" type="int32" shape="1">-1</constant>
  <constant name="transpose/perm" type="int32" shape="2">1 0</constant>
  <constant name="Tile/multiples" type="int32" shape="2">1 2</constant>
  <node op="tflite.StridedSlice" inputs="x0 arith.constant arith.constant1 arith.constant2" outputs="strided_slice" begin_mask="1" end_mask="1" ellipsis_mask="0" new_axis_mask="0" shrink_axis_mask="2" offset="0">
    <result name="strided_slice" type="float32"/>
  </node>
  <node op="tflite.Greater" inputs="strided_slice Greater/y" outputs="Greater">
    <result name="Greater" type="bool"/>
  </node>
  <node op="tflite.NonZero" inputs="Greater" outputs="boolean_mask/Where">
    <result name="boolean_mask/Where" type="int64"/>
  </node>
  <node op="tflite.Reshape" inputs="boolean_mask/Where boolean_mask/Squeeze" outputs="boolean_mask/Squeeze1">
    <result name="boolean_mask/Squeeze1" type="int64"/>
  </node>
  <node op="tflite.Gather" inputs="x0 boolean_mask/Squeeze1" outputs="boolean_mask/GatherV2;boolean_mask/GatherV2/axis" axis="0" batch_dims="0">
    <result name="boolean_mask/GatherV2;boolean_mask/GatherV2/axis" type="float32"/>
  </node>
  <node op="tflite.Transpose" inputs="boolean_mask/GatherV2;boolean_mask/GatherV2/axis transpose/perm" outputs="transpose">
    <result name="transpose" type="float32"/>
  </node>
  <node op="tflite.Tile" inputs="transpose Tile/multiples" outputs="y0">
    <result name="y0" type="float32"/>
  </node>
  <output name="y0"/>
  <!-- input x0 [12 4]: 1.9178545 -0.9818194 -0.28160572 -0.24968995 -0.6513331 -1.4115666 1.2723507 -1.4124463 -0.9076144 0.25626522 -1.2437357 -0.15579975 -0.25659505 -0.23675005 -0.14006673 -1.4084207 -0.54950297 1.2845129 1.1639435 -0.5807785 1.0848958 -0.9398652 -1.3639585 -2.0172632 -1.1129982 0.45987767 -0.32554793 1.6616341 0.8394364 -0.35421473 -0.22328055 -0.21591176 0.99910593 -0.38418984 -0.014502134 -0.7354443 1.2987542 -0.34911025 -0.6467966 -1.5201408 0.96624744 -0.59170246 -0.07038824 -0.41044673 -0.18651828 -1.9825481 -0.78457916 -1.0836115 -->
  <!-- output y0 [4 12]: 1.9179 1.0849 0.83944 0.99911 1.2988 0.96625 1.9179 1.0849 0.83944 0.99911 1.2988 0.96625 -0.98182 -0.93987 -0.35421 -0.38419 -0.34911 -0.5917 -0.98182 -0.93987 -0.35421 -0.38419 -0.34911 -0.5917 -0.28161 -1.364 -0.22328 -0.014502 -0.6468 -0.070388 -0.28161 -1.364 -0.22328 -0.014502 -0.6468 -0.070388 -0.24969 -2.0173 -0.21591 -0.73544 -1.5201 -0.41045 -0.24969 -2.0173 -0.21591 -0.73544 -1.5201 -0.41045 -->
  <!-- input x0 [12 4]: 2.1783953 1.3468659 0.43807676 2.4867637 1.2773224 -1.3447235 -1.2852247 0.26786497 -0.06937452 0.21147731 -0.82493114 1.8455042 -0.35111347 1.1202303 1.4593916 -0.5852354 0.57638115 1.5929784 1.4582454 0.7517689 0.43970534 0.07885045 1.2687669 0.5830606 0.12429127 -0.472707 -1.3526571 -0.17352368 1.8644574 -0.48361206 -0.64122283 -0.24066208 -0.21286878 -0.55917495 0.6432376 0.32579324 1.1828709 0.60151035 0.18648437 -2.1030662 0.19714732 -0.65312976 1.0777279 0.07343992 -0.7626178 -0.5432406 -1.2014871 -0.5475471 -->
  <!-- output y0 [4 16]: 2.1784 1.2773 0.57638 0.43971 0.12429 1.8645 1.1829 0.19715 2.1784 1.2773 0.57638 0.43971 0.12429 1.8645 1.1829 0.19715 1.3469 -1.3447 1.593 0.07885 -0.47271 -0.48361 0.60151 -0.65313 1.3469 -1.3447 1.593 0.07885 -0.47271 -0.48361 0.60151 -0.65313 0.43808 -1.2852 1.4582 1.2688 -1.3527 -0.64122 0.18648 1.0777 0.43808 -1.2852 1.4582 1.2688 -1.3527 -0.64122 0.18648 1.0777 2.4868 0.26786 0.75177 0.58306 -0.17352 -0.24066 -2.1031 0.07344 2.4868 0.26786 0.75177 0.58306 -0.17352 -0.24066 -2.1031 0.07344 -->
</graph>
