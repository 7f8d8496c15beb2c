<!-- input x: 1 2  -1 0.5  3 -2 -->
<!-- output label [3]: 7 7 9 -->
<!-- output scores [3 3]: 0.07579431 0.92336375 0.0008419987 0.0463867 0.93170184 0.021911526
     0.05997782 0.0018111733 0.93821096 -->
<!-- output y [3 1]: 0.5 -2 8.5 -->
<!-- output unit [3 2]: 0.4472136 0.8944272 -0.8944272 0.4472136 0.8320503 -0.5547002 -->
<graph name="linear">
  <input name="x" type="float32" shape="3 2"/>
  <node op="ai.onnx.ml.Scaler" inputs="x" outputs="scaled" offset="1 0" scale="0.5 2"/>
  <node op="ai.onnx.ml.LinearClassifier" inputs="scaled" outputs="label scores"
        classlabels_ints="4 7 9" coefficients="1 0 -1 0.5 0.25 -1" intercepts="0 0.5 -0.5"
        post_transform="SOFTMAX"/>
  <node op="ai.onnx.ml.LinearRegressor" inputs="x" outputs="y" coefficients="2 -1"
        intercepts="0.5"/>
  <node op="ai.onnx.ml.Normalizer" inputs="x" outputs="unit" norm="L2"/>
  <output name="label"/>
  <output name="scores"/>
  <output name="y"/>
  <output name="unit"/>
</graph>
