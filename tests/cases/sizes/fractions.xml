<graph name="fractions">
  <!-- options: dim=N=1..20 -->
  <!-- input x [4]: 1 2 3 4 -->
  <!-- output rows [2 3]: 1 2 3 4 0 0 -->
  <!-- output most [2]: 1 2 -->
  <!-- input x [10]: 1 2 3 4 5 6 7 8 9 10 -->
  <!-- output rows [4 3]: 1 2 3 4 5 6 7 8 9 10 0 0 -->
  <!-- output most [7]: 1 2 3 4 5 6 7 -->
  <!-- input x [3]: 1 2 3 -->
  <!-- output rows [1 3]: 1 2 3 -->
  <!-- output most [2]: 1 2 -->
  <!-- after simplify: Measure=1 -->
  <input name="x" type="float32" shape="N"/>
  <constant name="zero" type="int64" shape="1">0</constant>
  <constant name="width" type="int64" shape="1">3</constant>
  <constant name="three" type="float32" shape="1">3</constant>
  <constant name="share" type="float32" shape="1">0.7</constant>
  <node op="Shape" inputs="x" outputs="length"/>
  <node op="Cast" inputs="length" outputs="real" to="1"/>
  <node op="Div" inputs="real three" outputs="thirds"/>
  <node op="Ceil" inputs="thirds" outputs="whole"/>
  <node op="Cast" inputs="whole" outputs="height" to="7"/>
  <node op="Neg" inputs="length" outputs="negated"/>
  <node op="Mod" inputs="negated width" outputs="lacking"/>
  <node op="Concat" inputs="zero lacking" outputs="pads" axis="0"/>
  <node op="Pad" inputs="x pads" outputs="padded"/>
  <node op="Concat" inputs="height width" outputs="shape" axis="0"/>
  <node op="Reshape" inputs="padded shape" outputs="rows"/>
  <node op="Mul" inputs="real share" outputs="part"/>
  <node op="Cast" inputs="part" outputs="end" to="7"/>
  <node op="Slice" inputs="x zero end" outputs="most"/>
  <output name="rows"/>
  <output name="most"/>
</graph>
