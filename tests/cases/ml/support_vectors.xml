<!-- input x: 1 2  -1 0.5  3 -2 -->
<!-- output label [3]: 0 1 2 -->
<!-- output probabilities [3 3]: 0.6148484 0.18784012 0.19731152 0.1627807 0.6496418 0.18757738
     0.19051616 0.16101462 0.64846927 -->
<!-- output y [3 1]: 0.8383168 -0.5128199 0.5547234 -->
<graph name="support_vectors">
  <input name="x" type="float32" shape="3 2"/>
  <node op="ai.onnx.ml.SVMClassifier" inputs="x" outputs="label probabilities"
        classlabels_ints="0 1 2" vectors_per_class="1 1 1"
        coefficients="1 -1 -0.5 0.75 0.5 -1" rho="0.1 -0.1 0" prob_a="-2 -3 -2.5"
        prob_b="0.1 0 -0.1" kernel_type="RBF" kernel_params="0.5 0 3"
        support_vectors="1 1 -1 0 2 -2"/>
  <node op="ai.onnx.ml.SVMRegressor" inputs="x" outputs="y" n_supports="3"
        coefficients="1 -1 0.5" rho="0.25" kernel_type="RBF" kernel_params="0.5 0 3"
        support_vectors="1 1 -1 0 2 -2"/>
  <output name="label"/>
  <output name="probabilities"/>
  <output name="y"/>
</graph>
