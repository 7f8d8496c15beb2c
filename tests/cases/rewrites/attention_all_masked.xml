<!-- fires: recognize-attention -->
<!-- after simplify: attention=1 MatMul=0 -->
<!-- input q: 0 0 0 0 -->
<!-- input v: 2 6 -->
<!-- input mask: 0 0  -inf -inf  0 -inf  -inf 0 -->
<!-- output y: 4 0 2 6 -->
<graph>
  <input name="q" type="float32" shape="4 1"/>
  <input name="k" type="float32" shape="1 2"/>
  <input name="v" type="float32" shape="2 1"/>
  <input name="mask" type="float32" shape="4 2"/>
  <constant name="zero" type="float32" shape="">0</constant>
  <node op="MatMul" inputs="q k" outputs="a"/>
  <node op="Add" inputs="a mask" outputs="b"/>
  <node op="Softmax" inputs="b" outputs="c"/>
  <node op="IsNaN" inputs="c" outputs="d"/>
  <node op="Where" inputs="d zero c" outputs="e"/>
  <node op="MatMul" inputs="e v" outputs="y"/>
  <output name="y"/>
</graph>
