<!-- fires: recognize-attention -->
<!-- after simplify: attention=1 MatMul=0 -->
<graph>
  <input name="q" type="float32" shape="2 3 4"/>
  <input name="k" type="float32" shape="2 3 4"/>
  <input name="v" type="float32" shape="2 3 5"/>
  <input name="mask" type="float32" shape="1 3"/>
  <input name="positions" type="float32" shape="2 3 3"/>
  <constant name="root" type="float32" shape="">2</constant>
  <node op="Transpose" inputs="k" outputs="kt" perm="0 2 1"/>
  <node op="MatMul" inputs="q kt" outputs="a"/>
  <node op="Div" inputs="a root" outputs="b"/>
  <node op="Add" inputs="b positions" outputs="biased"/>
  <node op="Add" inputs="biased mask" outputs="c"/>
  <node op="Softmax" inputs="c" outputs="d" axis="-1"/>
  <node op="MatMul" inputs="d v" outputs="y"/>
  <output name="y"/>
</graph>
