<!-- fires: sink-through-reduce sink-through-softmax -->
<graph>
  <input name="x" type="float32" shape="2 3 4"/>
  <constant name="axes" type="int64" shape="1">1</constant>
  <node op="Transpose" inputs="x" outputs="a" perm="0 2 1"/>
  <node op="ReduceMax" inputs="a axes" outputs="y"/>
  <node op="Softmax" inputs="a" outputs="z" axis="1"/>
  <output name="y"/>
  <output name="z"/>
</graph>
