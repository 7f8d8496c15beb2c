<!-- The Concat reads one part where it made room for it, and two more through Views of that one. -->
<graph name="parts_through_views">
  <!-- input x: 1 2 3 4 5 6 -->
  <!-- output y [2 7]: -3 -2 -1 -2 -3 -2 -1  -6 -5 -4 -5 -6 -5 -4 -->
  <!-- output framed [3 3]: 0 1 4 0 2 5 0 3 6 -->
  <input name="x" type="float32" shape="2 3"/>
  <constant name="sides" type="int64" shape="4">0 2 0 2</constant>
  <constant name="left" type="int64" shape="4">0 1 0 0</constant>
  <node op="Neg" inputs="x" outputs="negated"/>
  <node op="Pad" inputs="negated sides" outputs="y" mode="reflect"/>
  <node op="Transpose" inputs="x" outputs="turned"/>
  <node op="Pad" inputs="turned left" outputs="framed"/>
  <output name="y"/>
  <output name="framed"/>
</graph>
