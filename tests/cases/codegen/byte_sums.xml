<!-- Each row and column of bytes repeats one value, 300 times: more than a word's sum holds. -->
<!-- input x: -128 127 -->
<!-- input u: 255 3 -->
<!-- output rows: -38400 38100 -->
<!-- output unsigned_rows: 76500 900 -->
<!-- output columns: -1344000 1333500 -->
<!-- output unsigned_columns: 2677500 31500 -->
<graph name="byte_sums">
  <input name="x" type="int8" shape="2"/>
  <input name="u" type="uint8" shape="2"/>
  <constant name="pairs" type="int64" shape="2">35 2</constant>
  <constant name="wide" type="int64" shape="3">1 300 70</constant>
  <constant name="first" type="int64" shape="1">0</constant>
  <node op="ingot.View" inputs="x" outputs="x_rows" shape="2 300 1" strides="1 0 0" offset="0"/>
  <node op="ingot.Pool" inputs="x_rows" outputs="rows" operation="add" kernel="300"/>
  <node op="ingot.View" inputs="x" outputs="x_pairs" shape="300 35 2" strides="0 0 1" offset="0"/>
  <node op="Reshape" inputs="x_pairs wide" outputs="x_columns"/>
  <node op="ingot.Pool" inputs="x_columns" outputs="x_sums" operation="add" kernel="300"/>
  <node op="Reshape" inputs="x_sums pairs" outputs="x_summed_pairs"/>
  <node op="ReduceSum" inputs="x_summed_pairs first" outputs="columns"/>
  <output name="rows"/>
  <output name="columns"/>
  <node op="ingot.View" inputs="u" outputs="u_rows" shape="2 300 1" strides="1 0 0" offset="0"/>
  <node op="ingot.Pool" inputs="u_rows" outputs="unsigned_rows" operation="add" kernel="300"/>
  <node op="ingot.View" inputs="u" outputs="u_pairs" shape="300 35 2" strides="0 0 1" offset="0"/>
  <node op="Reshape" inputs="u_pairs wide" outputs="u_columns"/>
  <node op="ingot.Pool" inputs="u_columns" outputs="u_sums" operation="add" kernel="300"/>
  <node op="Reshape" inputs="u_sums pairs" outputs="u_summed_pairs"/>
  <node op="ReduceSum" inputs="u_summed_pairs first" outputs="unsigned_columns"/>
  <output name="unsigned_rows"/>
  <output name="unsigned_columns"/>
</graph>
