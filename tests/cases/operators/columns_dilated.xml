<!-- By hand: ONNX Runtime misplaces dilated blocks unless there are two spatial axes. -->
<!-- input x: 1 2 3 4 -->
<!-- output y [1 2 4]: 1 0 2 0 3 0 4 0 -->
<graph name="columns_dilated" opset="21">
  <input name="x" type="float32" shape="1 4 1"/>
  <constant name="image" type="int64" shape="1">4</constant>
  <constant name="block" type="int64" shape="1">2</constant>
  <node op="Col2Im" inputs="x image block" outputs="y" strides="2" dilations="2"/>
  <output name="y"/>
</graph>
