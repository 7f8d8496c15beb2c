<!-- The values are ONNX Runtime's. -->
<!-- input x: -3 -2 -1 0 3 4 5 16777217 -4611686018427387904 16777216 -->
<!-- output near: -1 8 -1 9 -1 7 -1 -1 -1 -1 -->
<!-- output far: -1 -1 -1 -1 2 -1 -1 1 -1 -1 -->
<!-- output small: 0 0 1 0 0 0 0 0 0 0 0 1 0 0 0 0 0 0 0 0 -->
<!-- output large: 0 0 0 0 0 0 0 0 0 1 0 0 0 0 0 0 0 0 1 0 -->
<graph name="encoders">
  <input name="x" type="int64" shape="10"/>
  <node op="ai.onnx.ml.LabelEncoder" inputs="x" outputs="near" keys_int64s="4 -2 0" values_int64s="7
        8 9"/>
  <node op="ai.onnx.ml.LabelEncoder" inputs="x" outputs="far" keys_int64s="16777217 3"
        values_int64s="1 2"/>
  <node op="ai.onnx.ml.OneHotEncoder" inputs="x" outputs="small" cats_int64s="-2 4"/>
  <node op="ai.onnx.ml.OneHotEncoder" inputs="x" outputs="large" cats_int64s="16777216 3"/>
  <output name="near"/>
  <output name="far"/>
  <output name="small"/>
  <output name="large"/>
</graph>
