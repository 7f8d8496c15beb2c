<!-- A GRU, and an LSTM in both directions. -->
<graph name="cells">
  <input name="x" type="float32" shape="12 1 4"/>
  <parameter name="gru.w" type="float32" shape="1 24 4"/>
  <parameter name="gru.r" type="float32" shape="1 24 8"/>
  <parameter name="gru.b" type="float32" shape="1 48"/>
  <parameter name="lstm.w" type="float32" shape="2 24 8"/>
  <parameter name="lstm.r" type="float32" shape="2 24 6"/>
  <parameter name="head.w" type="float32" shape="6 3"/>
  <constant name="ways" type="int64" shape="1">1</constant>
  <node op="GRU" name="gru" inputs="x gru.w gru.r gru.b" outputs="steps" hidden_size="8"
        linear_before_reset="1"/>
  <node op="Squeeze" inputs="steps ways" outputs="rows"/>
  <node op="LSTM" name="lstm" inputs="rows lstm.w lstm.r" outputs="- last" hidden_size="6"
        direction="bidirectional"/>
  <node op="MatMul" name="head" inputs="last head.w" outputs="y"/>
  <output name="y"/>
</graph>
