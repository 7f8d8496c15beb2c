<!-- More rows and walks than the kernel takes at once, and no test but LEQ, which a NaN fails.
     Each tree splits at 0, and then at -2 or 2. The values are worked out by hand. -->
<!-- input x: -2 0 2 3 nan -->
<!-- output least: 11 22 33 44 44 -->
<!-- output most: 11 22 33 44 44 -->
<graph name="many_walks">
  <input name="x" type="float32" shape="5 1"/>
  <constant name="times" type="int64" shape="2">30 1</constant>
  <constant name="shape" type="int64" shape="2">30 5</constant>
  <node op="Tile" inputs="x times" outputs="rows"/>
  <node op="ai.onnx.ml.TreeEnsembleRegressor" inputs="rows" outputs="y" n_targets="1"
        nodes_treeids="0 0 0 0 0 0 0 1 1 1 1 1 1 1" nodes_nodeids="0 1 2 3 4 5 6 0 1 2 3 4 5 6"
        nodes_featureids="0 0 0 0 0 0 0 0 0 0 0 0 0 0"
        nodes_modes="BRANCH_LEQ BRANCH_LEQ BRANCH_LEQ LEAF LEAF LEAF LEAF
                     BRANCH_LEQ BRANCH_LEQ BRANCH_LEQ LEAF LEAF LEAF LEAF"
        nodes_values="0 -2 2 0 0 0 0 0 -2 2 0 0 0 0" nodes_truenodeids="1 3 5 0 0 0 0 1 3 5 0 0 0 0"
        nodes_falsenodeids="2 4 6 0 0 0 0 2 4 6 0 0 0 0" target_treeids="0 0 0 0 1 1 1 1"
        target_nodeids="3 4 5 6 3 4 5 6" target_ids="0 0 0 0 0 0 0 0"
        target_weights="1 2 3 4 10 20 30 40"/>
  <node op="Reshape" inputs="y shape" outputs="table"/>
  <constant name="down" type="int64" shape="1">0</constant>
  <node op="ReduceMin" inputs="table down" outputs="least"/>
  <node op="ReduceMax" inputs="table down" outputs="most"/>
  <output name="least"/>
  <output name="most"/>
</graph>
