<graph name="shape_arithmetic">
  <!-- options: dim=T=2..40 -->
  <!-- input x [3 2]: 1 2 3 4 5 6 -->
  <!-- output flat [6]: 1 3 5 7 9 11 -->
  <!-- output last [2]: 5 6 -->
  <!-- input x [2 2]: 1 2 3 4 -->
  <!-- output flat [4]: 1 3 5 7 -->
  <!-- output last [2]: 3 4 -->
  <input name="x" type="float32" shape="T 2"/>
  <constant name="zero" type="int64" shape="">0</constant>
  <constant name="one" type="int64" shape="">1</constant>
  <constant name="back" type="int64" shape="">-1</constant>
  <node op="Shape" inputs="x" outputs="shape"/>
  <node op="ReduceProd" inputs="shape" outputs="wanted"/>
  <node op="Reshape" inputs="x wanted" outputs="line"/>
  <node op="Size" inputs="x" outputs="count"/>
  <node op="Range" inputs="zero count one" outputs="places"/>
  <node op="Cast" inputs="places" outputs="ramp" to="1"/>
  <node op="Add" inputs="line ramp" outputs="flat"/>
  <node op="Gather" inputs="x back" outputs="last"/>
  <output name="flat"/>
  <output name="last"/>
</graph>
