<graph name="bounded_operator">
  <!-- options: rules=tests/cases/sizes/bounded.lua -->
  <!-- input x: 3 -1 4 5 -->
  <!-- output y [2]: -6 -8 -->
  <!-- input x: -3 -1 -4 -5 -->
  <!-- output y [0]: -->
  <input name="x" type="float32" shape="4"/>
  <constant name="zero" type="float32" shape="">0</constant>
  <node op="Greater" inputs="x zero" outputs="positive"/>
  <node op="Compress" inputs="x positive" outputs="kept" axis="0"/>
  <node op="demo.WithoutLast" inputs="kept" outputs="fewer"/>
  <node op="Neg" inputs="fewer" outputs="y"/>
  <output name="y"/>
</graph>
