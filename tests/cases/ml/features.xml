<!-- input x: 1 nan  -1 0.5  3 -2 -->
<!-- input kind: 5 2 7 -->
<!-- output whole [3 2]: 1 9 -1 0.5 3 -2 -->
<!-- output hot [3 2]: 0 1 1 0 0 0 -->
<!-- output code [3]: 1.5 0.5 -1 -->
<graph name="features">
  <input name="x" type="float32" shape="3 2"/>
  <input name="kind" type="int64" shape="3"/>
  <node op="ai.onnx.ml.Imputer" inputs="x" outputs="whole" imputed_value_floats="8 9"
        replaced_value_float="nan"/>
  <node op="ai.onnx.ml.OneHotEncoder" inputs="kind" outputs="hot" cats_int64s="2 5"/>
  <node op="ai.onnx.ml.LabelEncoder" inputs="kind" outputs="code" keys_int64s="2 5"
        values_floats="0.5 1.5" default_float="-1"/>
  <output name="whole"/>
  <output name="hot"/>
  <output name="code"/>
</graph>
