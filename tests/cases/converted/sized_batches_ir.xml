<?xml version="1.0" encoding="UTF-8"?>
<graph name="TensorFlow_Lite_Frontend_IR" version="1" opset="27">
  <input name="x0" type="float32" shape="12 4"/>
  <constant name="arith.constant2" type="int32" shape="2">0 0</constant>
  <constant name="arith.constant3" type="int32" shape="2">0 1</constant>
  <constant name="arith.constant4" type="int32" shape="2">1 1</constant>
  <constant name="Constant_5286" type="float32" shape="1">0</constant>
  <constant name="Constant_5295" type="int64" shape="1">-1</constant>
  <constant name="Constant_2918" type="int32" shape="">0</constant>
  <constant name="arith.constant1" type="int32" shape="3">-1 2 2</constant>
  <node op="openvino.StridedSlice" name="0" inputs="x0 arith.constant2 arith.constant3 arith.constant4" outputs="strided_slice" begin_mask="1, 0" end_mask="1, 0" new_axis_mask="0, 0" shrink_axis_mask="0, 1" ellipsis_mask="0, 0"/>
  <node op="openvino.Greater" name="1" inputs="strided_slice Constant_5286" outputs="Greater" auto_broadcast="numpy"/>
  <node op="openvino.NonZero" name="NonZero_2914" opset="3" inputs="Greater" outputs="NonZero_2914" output_type="int64"/>
  <node op="openvino.Reshape" name="3" inputs="NonZero_2914 Constant_5295" outputs="boolean_mask/Squeeze1" special_zero="0"/>
  <node op="openvino.Gather" name="4" opset="8" inputs="x0 boolean_mask/Squeeze1 Constant_2918" outputs="boolean_mask/GatherV2" batch_dims="0"/>
  <node op="openvino.Reshape" name="5" inputs="boolean_mask/GatherV2 arith.constant1" outputs="Reshape" special_zero="0"/>
  <node op="openvino.MatMul" name="6" inputs="Reshape Reshape" outputs="y0" transA="0" transB="0"/>
  <output name="y0"/>
  <!-- input x0 [12 4]: -0.17585672 -0.3720567 -0.06215772 -0.5966139 -0.6902634 -0.6412155 0.70795554 1.0204558 -1.0550926 0.23922797 0.78820723 -1.081752 -0.5025666 -1.0380641 -1.2910285 0.10186287 -0.7361324 0.6311291 -0.029421922 0.41262737 -0.2922829 -0.63499737 -0.090673134 -0.0049961302 -0.7058555 0.42659545 0.74659485 0.15808271 1.7134908 -0.632339 0.52059644 -0.4087348 0.2346295 -0.8299493 1.1151234 0.1760209 1.1922445 -1.2660955 -0.49351522 -0.8925658 -0.5319419 -0.69260967 -0.12054093 -0.017247144 -0.040984865 -0.5555239 0.18742518 0.8756155 -->
  <!-- output y0 [3 2 2]: 2.6069 -0.82505 0.67925 -0.16213 -0.87044 -0.34082 0.45793 -0.89451 2.0463 -0.37942 -0.1479 1.4215 -->
  <!-- input x0 [12 4]: -0.90227556 0.000888625 -0.074070886 0.46835464 -0.06385858 -0.015664803 -0.9910958 0.02170384 -0.9218845 0.5157043 -0.103218935 0.03985842 -0.89119035 0.8037576 0.6923139 0.8615239 2.227386 -0.05251938 1.2034029 -0.12382781 0.39408728 0.36533743 0.26459175 0.6582562 -0.3039364 0.040932283 0.5353097 1.7478539 -0.8423567 -1.8061327 -0.4840855 0.08992843 0.1749771 0.09221779 1.1827902 0.9760498 -0.049267907 -0.46954712 -0.34600887 -0.35630414 -0.22559947 -1.5726506 -0.46104074 -0.42488003 -0.18888038 -0.2543 0.67200714 -0.5319434 -->
  <!-- output y0 [3 2 2]: 4.898 -0.11048 2.5314 -0.047869 0.25197 0.38446 0.27844 0.52997 0.13969 0.10615 1.3614 1.0617 -->
</graph>
