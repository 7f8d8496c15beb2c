<!-- Zeros and a diagonal are written out. Uneven distances and unequal values must be copied. -->
<graph name="sparse_constants">
  <!-- output diagonal [12 12]:
       0 0 0 1 0 0 0 0 0 0 0 0
       0 0 0 0 1 0 0 0 0 0 0 0
       0 0 0 0 0 1 0 0 0 0 0 0
       0 0 0 0 0 0 1 0 0 0 0 0
       0 0 0 0 0 0 0 1 0 0 0 0
       0 0 0 0 0 0 0 0 1 0 0 0
       0 0 0 0 0 0 0 0 0 1 0 0
       0 0 0 0 0 0 0 0 0 0 1 0
       0 0 0 0 0 0 0 0 0 0 0 1
       0 0 0 0 0 0 0 0 0 0 0 0
       0 0 0 0 0 0 0 0 0 0 0 0
       0 0 0 0 0 0 0 0 0 0 0 0 -->
  <input name="x" type="int64" shape="12 12"/>
  <constant name="size" type="int64" shape="1">300</constant>
  <constant name="even" type="int64" shape="3 1">5 105 205</constant>
  <constant name="uneven" type="int64" shape="3 1">5 105 206</constant>
  <constant name="equal" type="float32" shape="3">-inf -inf -inf</constant>
  <constant name="unequal" type="float32" shape="3">2 2 3</constant>
  <node op="EyeLike" inputs="x" outputs="diagonal" k="3"/>
  <node op="ConstantOfShape" inputs="size" outputs="zeros"/>
  <node op="ScatterND" inputs="zeros even equal" outputs="comb"/>
  <node op="ScatterND" inputs="zeros uneven equal" outputs="bent"/>
  <node op="ScatterND" inputs="zeros even unequal" outputs="mixed"/>
  <output name="diagonal"/>
  <output name="zeros"/>
  <output name="comb"/>
  <output name="bent"/>
  <output name="mixed"/>
</graph>
