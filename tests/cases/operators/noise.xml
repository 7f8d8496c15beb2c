<!-- Mean and variance of 40,000 draws, and the correlation of two nodes, to the nearest tenth. -->
<!-- input x: 0 -->
<!-- output moments [3]: 3 4 0 -->
<graph name="noise">
  <input name="x" type="float32" shape="1"/>
  <constant name="ten" type="float32" shape="">10</constant>
  <node op="RandomNormal" inputs="" outputs="a" shape="40000" mean="3" scale="2"/>
  <node op="RandomNormalLike" inputs="a" outputs="b"/>
  <node op="ReduceMean" inputs="a" outputs="mean"/>
  <node op="Sub" inputs="a mean" outputs="centred"/>
  <node op="Mul" inputs="centred centred" outputs="squares"/>
  <node op="ReduceMean" inputs="squares" outputs="variance"/>
  <node op="Mul" inputs="centred b" outputs="products"/>
  <node op="ReduceMean" inputs="products" outputs="correlation"/>
  <node op="Concat" inputs="mean variance correlation" outputs="exact" axis="0"/>
  <node op="Add" inputs="exact x" outputs="moved"/>
  <node op="Mul" inputs="moved ten" outputs="tenths"/>
  <node op="Round" inputs="tenths" outputs="rounded"/>
  <node op="Div" inputs="rounded ten" outputs="moments"/>
  <output name="moments"/>
</graph>
