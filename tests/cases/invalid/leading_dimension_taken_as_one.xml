<!-- error: the leading dimension of input "x" was taken as 1, and -->
<graph name="leading_dimension_taken_as_one">
  <input name="x" type="float32" shape="rows 3"/>
  <constant name="pairs" type="int64" shape="2">-1 2</constant>
  <node op="Relu" inputs="x" outputs="h"/>
  <node op="Reshape" inputs="h pairs" outputs="y"/>
  <output name="y"/>
</graph>
