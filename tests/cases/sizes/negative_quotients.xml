<graph name="negative_quotients">
  <!-- options: dim=N=1..9 -->
  <!-- input x [1]: 0 -->
  <!-- output y [4]: -1 -2 1 -1 -->
  <!-- input x [9]: 0 0 0 0 0 0 0 0 0 -->
  <!-- output y [4]: 1 0 0 1 -->
  <!-- input x [5]: 0 0 0 0 0 -->
  <!-- output y [4]: 0 -1 2 0 -->
  <input name="x" type="float32" shape="N"/>
  <constant name="six" type="int64" shape="1">6</constant>
  <constant name="divisor" type="int64" shape="1">3</constant>
  <constant name="three" type="float32" shape="1">3</constant>
  <node op="Shape" inputs="x" outputs="length"/>
  <node op="Sub" inputs="length six" outputs="n"/>
  <node op="Div" inputs="n divisor" outputs="quotient"/>
  <node op="Mod" inputs="n divisor" outputs="modulus"/>
  <node op="Mod" inputs="n divisor" outputs="remainder" fmod="1"/>
  <node op="Cast" inputs="n" outputs="real" to="1"/>
  <node op="Div" inputs="real three" outputs="thirds"/>
  <node op="Cast" inputs="thirds" outputs="truncated" to="7"/>
  <node op="Concat" inputs="quotient remainder modulus truncated" outputs="y" axis="0"/>
  <output name="y"/>
</graph>
