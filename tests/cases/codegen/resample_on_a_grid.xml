<!-- The values are ONNX Runtime's. The columns' neighbours walk a grid, as a View's do. -->
<!-- after select: resample_f32=2 -->
<!-- input x: 8 2 3 4 3 6 7 1 0 8 4 6 6 8 0 2 8 3 3 2 0 0 8 0 1 2 2 7 2 1 3 6 4 2 1 0 4 1 5 6 3 4 0
     4 1 4 0 2 3 4 0 8 3 1 1 6 3 2 4 1 1 2 8 0 4 8 4 3 5 1 -->
<!-- output y: 3.1111114 3.6666667 4.6666665 2.0000005 3 5.666666 1.3333334 6 1.6666665 2.6666679 5
     3.333333 2.4444444 2.0000005 3.4444447 2.2222223 3.6666665 3.3333335 -->
<graph name="resample_on_a_grid">
  <input name="x" type="float32" shape="1 1 5 14"/>
  <constant name="none" type="float32" shape="0"></constant>
  <constant name="size" type="int64" shape="4">1 1 3 6</constant>
  <node op="Resize" inputs="x none none size" outputs="y" mode="linear"/>
  <output name="y"/>
</graph>
