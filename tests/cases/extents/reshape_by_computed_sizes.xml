<!-- The -1 is known to be 2, as Gemm needs; and a size may come from a difference. -->
<!-- input x: 1 2  9 9  3 4  5 6 -->
<!-- input keep: 1 0 1 1 -->
<!-- output y [3 1]: 21 43 65 -->
<!-- output z [2 3]: 1 2 3 4 5 6 -->
<graph name="reshape_by_computed_sizes">
  <input name="x" type="float32" shape="4 2"/>
  <input name="keep" type="bool" shape="4"/>
  <constant name="rest" type="int64" shape="1">-1</constant>
  <constant name="w" type="float32" shape="2 1">1 10</constant>
  <node op="Compress" inputs="x keep" outputs="kept" axis="0"/>
  <node op="Reshape" inputs="kept rest" outputs="flat"/>
  <node op="Shape" inputs="kept" outputs="n" end="1"/>
  <node op="Concat" inputs="n rest" outputs="shape" axis="0"/>
  <node op="Reshape" inputs="flat shape" outputs="rows"/>
  <node op="Gemm" inputs="rows w" outputs="y"/>
  <node op="Add" inputs="n rest" outputs="fewer"/>
  <node op="Concat" inputs="fewer rest" outputs="other" axis="0"/>
  <node op="Reshape" inputs="flat other" outputs="z"/>
  <output name="y"/>
  <output name="z"/>
</graph>
