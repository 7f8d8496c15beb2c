<!-- error: "p" [2] must have the shape [3] -->
<graph name="batchnorm_channels" opset="21">
  <input name="x" type="float32" shape="1 3 2"/>
  <input name="p" type="float32" shape="2"/>
  <node op="BatchNormalization" inputs="x p p p p" outputs="y"/>
  <output name="y"/>
</graph>
