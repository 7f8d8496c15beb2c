<!-- A blend of integers is truncated, as in ONNX Runtime. -->
<!-- input x: -7 0 10 13 -->
<!-- output y [1 1 1 8]: -7 -5 -1 2 7 10 12 13 -->
<graph name="resize_integers" opset="19">
  <input name="x" type="int8" shape="1 1 1 4"/>
  <constant name="scales" type="float32" shape="4">1 1 1 2</constant>
  <node op="Resize" inputs="x - scales" outputs="y" mode="linear"/>
  <output name="y"/>
</graph>
