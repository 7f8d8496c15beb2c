<!-- input x: 1 2 3 4  9 9 9 9  0 1 -1 0 -->
<!-- input keep: 1 0 1 -->
<!-- output squares [2 2 2]: 7 10 15 22  -1 0 0 -1 -->
<!-- output shared [2 2 1]: 21 43 10 -1 -->
<!-- output left [2 1 2]: 31 42 -10 1 -->
<!-- output vector [2 2]: 31 42 -10 1 -->
<!-- input keep: 0 1 0 -->
<!-- output squares [1 2 2]: 162 162 162 162 -->
<!-- output shared [1 2 1]: 99 99 -->
<!-- output left [1 1 2]: 99 99 -->
<!-- output vector [1 2]: 99 99 -->
<graph name="products_of_selected_matrices">
  <input name="x" type="float32" shape="3 2 2"/>
  <input name="keep" type="bool" shape="3"/>
  <constant name="column" type="float32" shape="1 2 1">1 10</constant>
  <constant name="row" type="float32" shape="1 2">1 10</constant>
  <constant name="flat" type="float32" shape="2">1 10</constant>
  <node op="Compress" inputs="x keep" outputs="kept" axis="0"/>
  <node op="MatMul" inputs="kept kept" outputs="squares"/>
  <node op="MatMul" inputs="kept column" outputs="shared"/>
  <node op="MatMul" inputs="row kept" outputs="left"/>
  <node op="MatMul" inputs="flat kept" outputs="vector"/>
  <output name="squares"/>
  <output name="shared"/>
  <output name="left"/>
  <output name="vector"/>
</graph>
