<!-- The values are ONNX Runtime's. The trees are of uneven depth, and have every mode. -->
<!-- input x: -1 -1 -1 0 -1 1 -1 nan 0 -1 0 0 0 1 0 nan 1 -1 1 0 1 1 1 nan nan -1 nan 0 nan 1 nan
     nan -->
<!-- output y: 442 395 462 542 596 549 616 696 574 527 586 674 589 542 609 689 -->
<graph name="uneven_trees">
  <input name="x" type="float32" shape="16 2"/>
  <node op="ai.onnx.ml.TreeEnsembleRegressor" inputs="x" outputs="y" n_targets="1" nodes_treeids="0
        0 0 1 1 1 1 1 1 1 2 3 3 3 3 3 4 4 4 5 5 5 6 6 6 6 6 6 6 6 6 7 7 7 8 8 8 8 8 9 9 9"
        nodes_nodeids="0 1 2 0 1 2 3 4 5 6 0 0 1 2 3 4 0 1 2 0 1 2 0 1 2 3 4 5 6 7 8 0 1 2 0 1 2 3 4
        0 1 2" nodes_featureids="0 0 0 0 0 1 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0 0 0 0 0 0 0 0 0 0 0 1 0 0
        0 0 0 0 0 1 0 0" nodes_modes="BRANCH_LT LEAF LEAF BRANCH_GTE LEAF BRANCH_GT LEAF BRANCH_EQ
        LEAF LEAF LEAF BRANCH_NEQ LEAF BRANCH_LEQ LEAF LEAF BRANCH_LT LEAF LEAF BRANCH_GTE LEAF LEAF
        BRANCH_GT LEAF BRANCH_EQ LEAF BRANCH_NEQ LEAF BRANCH_LEQ LEAF LEAF BRANCH_LT LEAF LEAF
        BRANCH_GTE LEAF BRANCH_GT LEAF LEAF BRANCH_EQ LEAF LEAF" nodes_values="0.0 -0.0 0.0 1.0 -0.0
        0.0 0.0 1.0 0.0 0.0 0.0 -1.0 0.0 1.0 0.0 0.0 1.0 -0.0 0.0 -1.0 -0.0 -0.0 1.0 0.0 -1.0 0.0
        0.0 -0.0 1.0 0.0 0.0 1.0 -0.0 0.0 1.0 -0.0 -1.0 0.0 0.0 0.0 0.0 -0.0" nodes_truenodeids="2 0
        0 2 0 4 0 5 0 0 0 2 0 3 0 0 2 0 0 1 0 0 2 0 3 0 5 0 8 0 0 1 0 0 1 0 4 0 0 2 0 0"
        nodes_falsenodeids="1 0 0 1 0 3 0 6 0 0 0 1 0 4 0 0 1 0 0 2 0 0 1 0 4 0 6 0 7 0 0 2 0 0 2 0
        3 0 0 1 0 0" nodes_missing_value_tracks_true="0 0 0 0 0 0 0 0 0 0 0 1 0 0 0 0 0 0 0 0 0 0 0
        0 1 0 0 0 0 0 0 0 0 0 0 0 1 0 0 0 0 0" target_treeids="0 0 1 1 1 1 2 3 3 3 4 4 5 5 6 6 6 6 6
        7 7 8 8 8 9 9" target_nodeids="1 2 1 3 5 6 0 1 3 4 1 2 1 2 1 3 5 7 8 1 2 1 3 4 1 2"
        target_ids="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0" target_weights="71.0 7.0
        60.0 70.0 62.0 11.0 81.0 4.0 37.0 6.0 49.0 25.0 14.0 94.0 84.0 68.0 69.0 52.0 40.0 56.0 76.0
        33.0 32.0 89.0 79.0 32.0"/>
  <output name="y"/>
</graph>
