<?xml version="1.0" encoding="UTF-8"?>
<graph name="suppression" version="1" opset="27">
  <input name="x0" type="float32" shape="2 6 2"/>
  <input name="x1" type="float32" shape="2 3 6"/>
  <constant name="t3" type="float32" shape="">1.5</constant>
  <node op="openvino.Abs" name="t2" inputs="x0" outputs="t2"/>
  <node op="openvino.Add" name="t4" inputs="t2 t3" outputs="t4" auto_broadcast="numpy"/>
  <node op="openvino.Concat" name="t5" inputs="t2 t4" outputs="t5" axis="2"/>
  <node op="openvino.Sigmoid" name="t6" inputs="x1" outputs="t6"/>
  <node op="openvino.MatrixNms" name="t7" opset="8" inputs="t5 t6" outputs="y15 y16 y17" sort_result_type="none" output_type="int64" nms_top_k="4" keep_top_k="5" sort_result_across_batch="0" score_threshold="0.30000001192092896" background_class="1" decay_function="gaussian" gaussian_sigma="2" post_threshold="0.5" normalized="1"/>
  <node op="openvino.MulticlassNms" name="t11" opset="9" inputs="t5 t6" outputs="y12 y13 y14" sort_result_type="none" output_type="int64" nms_top_k="4" keep_top_k="5" sort_result_across_batch="0" iou_threshold="0.40000000596046448" score_threshold="0.30000001192092896" background_class="1" nms_eta="1" normalized="1"/>
  <node op="openvino.MatrixNms" name="t15" opset="8" inputs="t5 t6" outputs="y9 y10 y11" sort_result_type="classid" output_type="int64" nms_top_k="4" keep_top_k="5" sort_result_across_batch="1" score_threshold="0.30000001192092896" background_class="1" decay_function="gaussian" gaussian_sigma="2" post_threshold="0.5" normalized="0"/>
  <node op="openvino.MulticlassNms" name="t19" opset="9" inputs="t5 t6" outputs="y6 y7 y8" sort_result_type="classid" output_type="int64" nms_top_k="4" keep_top_k="5" sort_result_across_batch="1" iou_threshold="0.40000000596046448" score_threshold="0.30000001192092896" background_class="1" nms_eta="1" normalized="0"/>
  <node op="openvino.MatrixNms" name="t23" opset="8" inputs="t5 t6" outputs="y3 y4 y5" sort_result_type="score" output_type="int64" nms_top_k="4" keep_top_k="5" sort_result_across_batch="0" score_threshold="0.30000001192092896" background_class="1" decay_function="linear" gaussian_sigma="2" post_threshold="0.5" normalized="1"/>
  <node op="openvino.MulticlassNms" name="t27" opset="9" inputs="t5 t6" outputs="y0 y1 y2" sort_result_type="score" output_type="int64" nms_top_k="4" keep_top_k="5" sort_result_across_batch="0" iou_threshold="0.40000000596046448" score_threshold="0.30000001192092896" background_class="1" nms_eta="1" normalized="1"/>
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
  <!-- input x0 [2 6 2]: 0.047 1.802 -1.423 1.795 -0.753 -0.307 1.311 -0.363 0.198 -1.89 1.014 0.153 -0.681 1.154 -0.787 -0.186 -1.464 -0.388 -1.186 -0.951 1.001 -0.878 -0.059 1.923 -->
  <!-- input x1 [2 3 6]: 1.847 0.899 0.165 -0.892 -1.357 1.88 0.064 -1.537 0.494 1.107 0.452 1.669 -1.842 0.114 -0.163 -1.751 0.565 1.411 0.372 -0.96 1.36 0.038 0.044 1.012 -1.408 1.279 0.733 1.148 -1.234 1.209 -1.235 -1.674 1.421 1.445 1.506 -0.112 -->
  <!-- output y0 [10 6]: 0 0.86761 1.014 0.153 2.514 1.653 0 0.86377 0.047 1.802 1.547 3.302 2 0.80392 1.014 0.153 2.514 1.653 0 0.71074 1.423 1.795 2.923 3.295 2 0.63761 0.198 1.89 1.698 3.39 2 0.81847 1.001 0.878 2.501 2.378 2 0.8055 1.464 0.388 2.964 1.888 0 0.79576 1.464 0.388 2.964 1.888 0 0.73341 0.059 1.923 1.559 3.423 0 0.59194 0.681 1.154 2.181 2.654 -->
  <!-- output y1 [10 1]: 5 0 5 1 4 10 8 8 11 6 -->
  <!-- output y2 [2]: 5 5 -->
  <!-- output y3 [9 6]: 0 0.86761 1.014 0.153 2.514 1.653 0 0.86377 0.047 1.802 1.547 3.302 2 0.80392 1.014 0.153 2.514 1.653 0 0.68025 1.423 1.795 2.923 3.295 2 0.63761 0.198 1.89 1.698 3.39 2 0.81847 1.001 0.878 2.501 2.378 0 0.79576 1.464 0.388 2.964 1.888 0 0.73341 0.059 1.923 1.559 3.423 2 0.56114 1.464 0.388 2.964 1.888 -->
  <!-- output y4 [9 1]: 5 0 5 1 4 10 8 11 8 -->
  <!-- output y5 [2]: 5 4 -->
  <!-- output y6 [10 6]: 0 0.86761 1.014 0.153 2.514 1.653 0 0.86377 0.047 1.802 1.547 3.302 0 0.71074 1.423 1.795 2.923 3.295 0 0.79576 1.464 0.388 2.964 1.888 0 0.73341 0.059 1.923 1.559 3.423 0 0.59194 0.681 1.154 2.181 2.654 2 0.80392 1.014 0.153 2.514 1.653 2 0.63761 0.198 1.89 1.698 3.39 2 0.81847 1.001 0.878 2.501 2.378 2 0.47203 0.059 1.923 1.559 3.423 -->
  <!-- output y7 [10 1]: 5 0 1 8 11 6 5 4 10 11 -->
  <!-- output y8 [2]: 5 5 -->
  <!-- output y9 [9 6]: 0 0.86761 1.014 0.153 2.514 1.653 0 0.86377 0.047 1.802 1.547 3.302 0 0.60145 1.423 1.795 2.923 3.295 0 0.79576 1.464 0.388 2.964 1.888 0 0.73341 0.059 1.923 1.559 3.423 2 0.80392 1.014 0.153 2.514 1.653 2 0.63761 0.198 1.89 1.698 3.39 2 0.81847 1.001 0.878 2.501 2.378 2 0.50116 1.464 0.388 2.964 1.888 -->
  <!-- output y10 [9 1]: 5 0 1 8 11 5 4 10 8 -->
  <!-- output y11 [2]: 5 4 -->
  <!-- output y12 [10 6]: 0 0.86761 1.014 0.153 2.514 1.653 0 0.86377 0.047 1.802 1.547 3.302 2 0.80392 1.014 0.153 2.514 1.653 0 0.71074 1.423 1.795 2.923 3.295 2 0.63761 0.198 1.89 1.698 3.39 2 0.81847 1.001 0.878 2.501 2.378 2 0.8055 1.464 0.388 2.964 1.888 0 0.79576 1.464 0.388 2.964 1.888 0 0.73341 0.059 1.923 1.559 3.423 0 0.59194 0.681 1.154 2.181 2.654 -->
  <!-- output y13 [10 1]: 5 0 5 1 4 10 8 8 11 6 -->
  <!-- output y14 [2]: 5 5 -->
  <!-- output y15 [10 6]: 0 0.86761 1.014 0.153 2.514 1.653 0 0.86377 0.047 1.802 1.547 3.302 2 0.80392 1.014 0.153 2.514 1.653 0 0.70813 1.423 1.795 2.923 3.295 2 0.63761 0.198 1.89 1.698 3.39 2 0.81847 1.001 0.878 2.501 2.378 0 0.79576 1.464 0.388 2.964 1.888 0 0.73341 0.059 1.923 1.559 3.423 2 0.67009 1.464 0.388 2.964 1.888 0 0.56007 0.681 1.154 2.181 2.654 -->
  <!-- output y16 [10 1]: 5 0 5 1 4 10 8 11 8 6 -->
  <!-- output y17 [2]: 5 5 -->
</graph>
