<graph name="measured_one_broadcasts">
  <!-- input x: 3 -1 -4 -2 -->
  <!-- output y [3]: 2 -1 1 -->
  <!-- input x: 3 1 -4 2 -->
  <!-- output y [3]: -1 -3 -2 -->
  <!-- input x: 3 1 -4 -2 -->
  <!-- output y [2]: -1 -1 -->
  <!-- input x: 0 0 -4 0 -->
  <!-- output y [0]: -->
  <input name="x" type="float32" shape="4"/>
  <constant name="zero" type="float32" shape="">0</constant>
  <node op="Greater" inputs="x zero" outputs="positive"/>
  <node op="Compress" inputs="x positive" outputs="kept" axis="0"/>
  <node op="Less" inputs="x zero" outputs="negative"/>
  <node op="Compress" inputs="x negative" outputs="others" axis="0"/>
  <node op="Add" inputs="kept others" outputs="y"/>
  <output name="y"/>
</graph>
