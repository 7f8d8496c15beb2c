<!-- warning: its labels are strings, so it gives the label's place in [cat dog eel], from 0 -->
<!-- input x: 0 2  3 0  -1 -1 -->
<!-- output label [3]: 1 0 2 -->
<graph name="string_labels">
  <input name="x" type="float32" shape="3 2"/>
  <node op="ai.onnx.ml.LinearClassifier" inputs="x" outputs="label scores"
        classlabels_strings="cat dog eel" coefficients="1 0 0 1 -1 -1"/>
  <output name="label"/>
</graph>
