<!-- input x: 1 0.5  2 0  nan nan  -1 -1 -->
<!-- output y [4 1]: 11 10.75 10.75 9.25 -->
<!-- output label [4]: 1 1 1 0 -->
<!-- output scores [4 2]: 0.2689414 0.7310586 0.3208213 0.6791787 0.3208213 0.6791787 0.6791787
     0.3208213 -->
<graph name="trees">
  <input name="x" type="float32" shape="4 2"/>
  <node op="ai.onnx.ml.TreeEnsembleRegressor" inputs="x" outputs="y" n_targets="1"
        base_values="10" nodes_treeids="0 0 0 1 1 1" nodes_nodeids="0 1 2 0 1 2"
        nodes_featureids="0 0 0 1 0 0" nodes_modes="BRANCH_LEQ LEAF LEAF BRANCH_LT LEAF LEAF"
        nodes_values="1 0 0 0.5 0 0" nodes_truenodeids="1 0 0 1 0 0"
        nodes_falsenodeids="2 0 0 2 0 0" nodes_missing_value_tracks_true="0 0 0 1 0 0"
        target_treeids="0 0 1 1" target_nodeids="1 2 1 2" target_ids="0 0 0 0"
        target_weights="-1 0.5 0.25 2"/>
  <node op="ai.onnx.ml.TreeEnsembleClassifier" inputs="x" outputs="label scores"
        classlabels_int64s="0 1" post_transform="LOGISTIC" nodes_treeids="0 0 0 1 1 1"
        nodes_nodeids="0 1 2 0 1 2" nodes_featureids="0 0 0 1 0 0"
        nodes_modes="BRANCH_LEQ LEAF LEAF BRANCH_LT LEAF LEAF" nodes_values="1 0 0 0.5 0 0"
        nodes_truenodeids="1 0 0 1 0 0" nodes_falsenodeids="2 0 0 2 0 0"
        nodes_missing_value_tracks_true="0 0 0 1 0 0" class_treeids="0 0 1 1"
        class_nodeids="1 2 1 2" class_ids="0 0 0 0" class_weights="-1 0.5 0.25 2"/>
  <output name="y"/>
  <output name="label"/>
  <output name="scores"/>
</graph>
