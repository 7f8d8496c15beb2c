<graph name="conversions">
  <!-- The gains reach ties, subnormals, overflow and NaN. -->
  <!-- after select: convert_floats=5 cast=0 View=0 -->
  <input name="x" type="float16" shape="2 37 11"/>
  <constant name="gains" type="float32" shape="11">
    1.5 3e-8 1.1920929e-7 0.0001220703125 0 -1.25 70000 3e38 1e30 inf nan
  </constant>
  <node op="Cast" inputs="x" outputs="wide" to="1"/>
  <node op="Mul" inputs="wide gains" outputs="scaled"/>
  <node op="Cast" inputs="scaled" outputs="plain" to="10"/>
  <node op="Cast" inputs="scaled" outputs="brain" to="16"/>
  <node op="Cast" inputs="brain" outputs="back" to="1"/>
  <node op="Transpose" inputs="back" outputs="turned_back" perm="0 2 1"/>
  <node op="Neg" inputs="scaled" outputs="negated"/>
  <node op="Cast" inputs="negated" outputs="narrow" to="10"/>
  <node op="Transpose" inputs="narrow" outputs="turned" perm="2 0 1"/>
  <output name="plain"/>
  <output name="turned_back"/>
  <output name="turned"/>
</graph>
