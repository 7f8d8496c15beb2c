<!-- Rows of N = 300,002 values, 0.1 and 0.3 in turn, which drift by over 1e-3 if added one by one.
     The sum is 0.2 N, that of the squares 0.05 N, and a softmax gives 2 / N / (1 + e^±0.2). -->
<!-- options: target=portable rtol=1e-4 atol=0 -->
<!-- fires: multiply-in-blocks widen-long-prefix -->
<!-- input pair: 0.1 0.3 -->
<!-- output normalised: 1 -->
<!-- output along: 3.665536e-6 -->
<!-- output down: 3.665536e-6 3.665536e-6 -->
<!-- output pooled: 0.2 -->
<!-- output product: 15000.1 -->
<!-- output convolved: 15000.1 -->
<!-- output running: 60000.4 -->
<!-- output attended: 0.2 -->
<graph name="long_sums" opset="23">
  <input name="pair" type="float32" shape="1 1 2"/>
  <constant name="repeats" type="int64" shape="3">1 1 150001</constant>
  <constant name="one" type="float32" shape="1">1</constant>
  <constant name="query" type="float32" shape="1 1 1">0</constant>
  <constant name="last" type="int64" shape="">-1</constant>
  <node op="Tile" inputs="pair repeats" outputs="row"/>
  <node op="Transpose" inputs="row" outputs="column" perm="0 2 1"/>
  <node op="Concat" inputs="column column" outputs="columns" axis="2"/>
  <node op="LayerNormalization" inputs="row one" outputs="a" epsilon="0"/>
  <node op="Gather" inputs="a last" outputs="normalised" axis="2"/>
  <node op="Softmax" inputs="row" outputs="b"/>
  <node op="Gather" inputs="b last" outputs="along" axis="2"/>
  <node op="Softmax" inputs="columns" outputs="c" axis="1"/>
  <node op="Gather" inputs="c last" outputs="down" axis="1"/>
  <node op="AveragePool" inputs="row" outputs="pooled" kernel_shape="300000" strides="3"/>
  <node op="MatMul" inputs="row column" outputs="product"/>
  <node op="Conv" inputs="row row" outputs="convolved"/>
  <node op="CumSum" inputs="row last" outputs="d"/>
  <node op="Gather" inputs="d last" outputs="running" axis="2"/>
  <node op="Attention" inputs="query column column" outputs="attended" q_num_heads="1"
        kv_num_heads="1"/>
  <output name="normalised"/>
  <output name="along"/>
  <output name="down"/>
  <output name="pooled"/>
  <output name="product"/>
  <output name="convolved"/>
  <output name="running"/>
  <output name="attended"/>
</graph>
