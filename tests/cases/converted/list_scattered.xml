<?xml version="1.0" encoding="UTF-8"?>
<graph name="main" version="1" opset="27">
  <input name="x0" type="float32" shape="5 3"/>
  <constant name="TensorArrayV2/element_shape" type="int32" shape="">-1</constant>
  <constant name="TensorArrayV2/num_elements" type="int32" shape="">2</constant>
  <constant name="TensorArrayScatter/TensorListScatterIntoExistingList/indices" type="int32" shape="5">4 2 0 1 3</constant>
  <constant name="TensorArrayV2Stack/TensorListStack/element_shape" type="int32" shape="1">3</constant>
  <node op="tflite.FlexTensorListReserve" inputs="TensorArrayV2/element_shape TensorArrayV2/num_elements" outputs="TensorArrayV2"/>
  <node op="tflite.FlexTensorListScatterIntoExistingList" inputs="TensorArrayV2 x0 TensorArrayScatter/TensorListScatterIntoExistingList/indices" outputs="TensorArrayScatter/TensorListScatterIntoExistingList"/>
  <node op="tflite.FlexTensorListStack" inputs="TensorArrayScatter/TensorListScatterIntoExistingList TensorArrayV2Stack/TensorListStack/element_shape" outputs="y0">
    <result name="y0" type="float32"/>
  </node>
  <output name="y0"/>
  <!-- input x0 [5 3]: -0.8043057 -0.2899819 -0.9199936 0.6750645 0.34790176 -0.5567962 -1.1022183 0.3017161 0.9573856 -0.11383635 0.4183525 -0.37602714 0.0675692 -0.29128292 0.29404214 -->
  <!-- output y0 [5 3]: -1.1022 0.30172 0.95739 -0.11384 0.41835 -0.37603 0.67506 0.3479 -0.5568 0.067569 -0.29128 0.29404 -0.80431 -0.28998 -0.91999 -->
  <!-- input x0 [5 3]: -1.5097725 0.64419055 -0.22993249 0.35860807 -0.34031013 0.3203612 -1.0725628 1.1891544 -1.7035446 -1.0392388 0.23566607 1.4628422 0.2781263 -0.24790846 -1.4250902 -->
  <!-- output y0 [5 3]: -1.0726 1.1892 -1.7035 -1.0392 0.23567 1.4628 0.35861 -0.34031 0.32036 0.27813 -0.24791 -1.4251 -1.5098 0.64419 -0.22993 -->
</graph>
