<graph name="idle_taps">
  <!-- input x: 1 2 -->
  <!-- output y [1 1 1 2]: 17 14 -->
  <!-- output wide [1 1 1 2]: 5 10 -->
  <!-- fires: drop-idle-taps -->
  <input name="x" type="float32" shape="1 1 1 2"/>
  <constant name="w" type="float32" shape="1 1 3 3">1 2 3 4 5 6 7 8 9</constant>
  <node op="Conv" inputs="x w" outputs="y" pads="1 1 1 1"/>
  <node op="Conv" inputs="x w" outputs="wide" pads="2 2 2 2" dilations="2 2"/>
  <output name="y"/>
  <output name="wide"/>
</graph>
