<!-- Grid points halfway between pixels go to the even one, before they are reflected. 11 rows at a
     scale of 15/22 are 7.5, and round up. Whole numbers are counted exactly, and each format counts
     floats in its own way. -->
<!-- input image: 10 11 12 13 -->
<!-- input grid: -0.5 0 0 0 0.5 0 -->
<!-- output sampled: 10 12 12 -->
<!-- input outside: -1.5 0 1.5 0 2 0 -->
<!-- output reflected: 11 13 11 -->
<!-- output fitted_size: 8 15 -->
<!-- output far [3]: 0 2305843009213693952 4611686018427387904 -->
<!-- output onnx [4]: 0 0.1 0.2 0.3 -->
<!-- output tflite [3]: 0 0.1 0.2 -->
<graph name="other_ties">
  <input name="image" type="float32" shape="1 1 1 4"/>
  <input name="grid" type="float32" shape="1 1 3 2"/>
  <input name="outside" type="float32" shape="1 1 3 2"/>
  <input name="plane" type="float32" shape="11 22"/>
  <constant name="box" type="int64" shape="2">15 15</constant>
  <constant name="first" type="int64" shape="">0</constant>
  <constant name="beyond" type="int64" shape="">4611686018427387905</constant>
  <constant name="stride" type="int64" shape="">2305843009213693952</constant>
  <constant name="start" type="float32" shape="">0</constant>
  <constant name="limit" type="float32" shape="">0.3</constant>
  <constant name="step" type="float32" shape="">0.1</constant>
  <node op="GridSample" inputs="image grid" outputs="sampled" mode="nearest"/>
  <node op="GridSample" inputs="image outside" outputs="reflected" mode="nearest"
        padding_mode="reflection"/>
  <node op="Resize" inputs="plane - - box" outputs="fitted" keep_aspect_ratio_policy="not_larger"/>
  <node op="Shape" inputs="fitted" outputs="fitted_size"/>
  <node op="Range" inputs="first beyond stride" outputs="far"/>
  <node op="Range" inputs="start limit step" outputs="onnx"/>
  <node op="tflite.Range" inputs="start limit step" outputs="tflite"/>
  <output name="sampled"/>
  <output name="reflected"/>
  <output name="fitted_size"/>
  <output name="far"/>
  <output name="onnx"/>
  <output name="tflite"/>
</graph>
