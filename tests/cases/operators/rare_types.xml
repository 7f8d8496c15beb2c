<!-- By hand, since ONNX Runtime lacks these kernels. Gemm truncates once: 2.5 + 1.5 is 4. -->
<!-- input a: 1 2 -->
<!-- input halves: 2 -1 2 0.5 -->
<!-- input codes: 1.5 -2 -->
<!-- input image: 1 2 3 4 -->
<!-- output weighted: 4 -->
<!-- output distinct [3]: -1 0.5 2 -->
<!-- output product: -0.75 -->
<!-- output pooled: 2.5 -->
<!-- output steps: -9223372036854775808 -4611686018427387904 0 4611686018427387904 -->
<graph name="rare_types" opset="21">
  <input name="a" type="int32" shape="1 2"/>
  <constant name="c" type="int32" shape="">3</constant>
  <node op="Gemm" inputs="a a c" outputs="weighted" transB="1" alpha="0.5" beta="0.5"/>
  <input name="halves" type="float16" shape="4"/>
  <node op="Unique" inputs="halves" outputs="distinct"/>
  <input name="codes" type="float8e4m3fn" shape="1 2"/>
  <constant name="weights" type="float8e4m3fn" shape="2 1">3 3</constant>
  <constant name="zero" type="float8e4m3fn" shape="">0</constant>
  <constant name="half" type="float32" shape="">0.5</constant>
  <node op="QLinearMatMul" inputs="codes half zero weights half zero half zero" outputs="product"/>
  <input name="image" type="float64" shape="1 1 2 2"/>
  <constant name="box" type="float64" shape="1 4">0 0 2 2</constant>
  <constant name="first" type="int64" shape="1">0</constant>
  <node op="RoiAlign" inputs="image box first" outputs="pooled"/>
  <constant name="lowest" type="int64" shape="">-9223372036854775808</constant>
  <constant name="highest" type="int64" shape="">9223372036854775807</constant>
  <constant name="quarter" type="int64" shape="">4611686018427387904</constant>
  <node op="Range" inputs="lowest highest quarter" outputs="steps"/>
  <output name="weighted"/>
  <output name="distinct"/>
  <output name="product"/>
  <output name="pooled"/>
  <output name="steps"/>
</graph>
