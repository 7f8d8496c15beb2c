<?xml version="1.0" encoding="UTF-8"?>
<graph name="main" version="1" opset="27">
  <input name="x0" type="float32" shape="12 4"/>
  <constant name="arith.constant1" type="int32" shape="2">0 0</constant>
  <constant name="arith.constant2" type="int32" shape="2">0 1</constant>
  <constant name="arith.constant3" type="int32" shape="2">1 1</constant>
  <constant name="arith.constant" type="float32" shape="">0</constant>
  <constant name="boolean_mask/Squeeze" type="int32" shape="1">-1</constant>
  <node op="tflite.StridedSlice" inputs="x0 arith.constant1 arith.constant2 arith.constant3" outputs="strided_slice" begin_mask="1" end_mask="1" ellipsis_mask="0" new_axis_mask="0" shrink_axis_mask="2" offset="0">
    <result name="strided_slice" type="float32"/>
  </node>
  <node op="tflite.Greater" inputs="strided_slice arith.constant" outputs="Greater">
    <result name="Greater" type="bool"/>
  </node>
  <node op="tflite.NonZero" inputs="Greater" outputs="boolean_mask/Where">
    <result name="boolean_mask/Where" type="int64"/>
  </node>
  <node op="tflite.Reshape" inputs="boolean_mask/Where boolean_mask/Squeeze" outputs="boolean_mask/Squeeze1">
    <result name="boolean_mask/Squeeze1" type="int64"/>
  </node>
  <node op="tflite.Gather" inputs="x0 boolean_mask/Squeeze1" outputs="boolean_mask/GatherV2" axis="0" batch_dims="0">
    <result name="boolean_mask/GatherV2" type="float32"/>
  </node>
  <node op="tflite.FullyConnected" inputs="boolean_mask/GatherV2 boolean_mask/GatherV2 -" outputs="y0" activation="none" weights_format="default" keepdims="0" asymmetric_inputs="0">
    <result name="y0" type="float32"/>
  </node>
  <output name="y0"/>
  <!-- input x0 [12 4]: -0.07557284 0.08365798 0.8965755 2.203824 0.73177886 -1.4043286 -2.656945 -0.09446217 0.07138844 -1.1618733 0.27203214 -0.7669396 0.40266973 -0.32551816 0.39746258 -1.7431952 -0.43846688 -0.148596 -1.4248748 1.8823383 -0.5407734 1.3899717 -0.6643421 -0.22997116 1.1839019 0.30382684 0.19205435 0.26594344 -1.3661579 -0.3895535 -0.95644563 0.19741365 -0.5439981 -0.04405912 -0.07729256 -0.036370385 -0.034747124 -0.6523781 -1.0540028 -0.6643563 1.0715383 0.3741618 0.58695537 1.3799679 -1.179431 0.5099524 -1.0750741 -0.3343326 -->
  <!-- output y0 [5 5]: 9.5759 1.0336 -0.13957 -0.095718 -1.4312 1.0336 2.0172 1.852 -0.42021 -1.2569 -0.13957 1.852 3.4648 -0.0094366 -1.8626 -0.095718 -0.42021 -0.0094366 1.6015 1.862 -1.4312 -1.2569 -1.8626 1.862 3.537 -->
  <!-- input x0 [12 4]: 0.48423985 1.6143453 -0.78216493 -0.094796255 1.1562368 -1.4898081 0.3621129 -0.30827814 -0.881695 0.14663082 0.5949259 -0.9120998 0.37998977 0.17336999 -1.2418133 1.5534129 1.0899026 -0.85992676 -0.5866309 0.7707802 -0.49544904 -1.8397186 1.0488821 0.008781423 1.9070262 0.35746711 0.19099249 2.8745005 -0.17186734 -0.9518158 0.22919798 1.135755 -1.1651201 -0.9082651 0.4497771 -3.1973455 -1.0926787 0.79548407 -0.5867399 -1.6264831 1.9255667 -1.4105352 -0.52336556 -0.3727315 0.0831444 -0.3695052 -0.08096508 0.05749458 -->
  <!-- output y0 [7 7]: 3.4614 -2.0992 1.2879 -0.47467 1.0787 -0.89996 -0.49837 -2.0992 3.7826 -0.74749 2.0913 0.85543 4.2532 0.59958 1.2879 -0.74749 4.1296 2.1909 5.0147 0.55807 0.15739 -0.47467 2.0913 2.1909 2.8656 3.8746 3.3314 0.50018 1.0787 0.85543 5.0147 3.8746 12.064 1.9965 0.17628 -0.89996 4.2532 0.55807 3.3314 1.9965 6.1103 0.70224 -0.49837 0.59958 0.15739 0.50018 0.17628 0.70224 0.15331 -->
</graph>
