<!-- Layer normalisation, products of tensors and of a constant on the left, a branch, a channel of
     zeros and a tensor that never varies. -->
<graph name="mixer">
  <input name="x" type="float32" shape="1 6 8"/>
  <parameter name="gain" type="float32" shape="8"/>
  <parameter name="tokens.w" type="float32" shape="6 6"/>
  <parameter name="wide.w" type="float32" shape="8 4"/>
  <constant name="alive" type="float32" shape="4">1 0 1 1</constant>
  <constant name="far" type="float32" shape="">1000</constant>
  <constant name="zero" type="float32" shape="">0</constant>
  <node op="LayerNormalization" inputs="x gain" outputs="a"/>
  <node op="MatMul" inputs="tokens.w a" outputs="b"/>
  <node op="Mul" inputs="wide.w alive" outputs="pruned"/>
  <node op="MatMul" inputs="b pruned" outputs="c"/>
  <node op="Gelu" inputs="c" outputs="d"/>
  <node op="Sub" inputs="c far" outputs="below"/>
  <node op="Relu" inputs="below" outputs="never"/>
  <node op="Add" inputs="d never" outputs="e"/>
  <node op="Transpose" inputs="c" outputs="f" perm="0 2 1"/>
  <node op="MatMul" inputs="e f" outputs="g"/>
  <node op="ReduceMax" inputs="x" outputs="top" keepdims="0"/>
  <node op="Greater" inputs="top zero" outputs="positive"/>
  <node op="If" inputs="positive" outputs="y">
    <graph as="then_branch">
      <node op="Tanh" inputs="g" outputs="bent"/>
      <output name="bent"/>
    </graph>
    <graph as="else_branch">
      <output name="g"/>
    </graph>
  </node>
  <output name="y"/>
</graph>
