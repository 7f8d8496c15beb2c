<graph name="fractional_ranges">
  <!-- options: dim=N=1..9 -->
  <!-- input x [3]: 10 20 30 -->
  <!-- output moved [3]: 10.5 21.5 32.5 -->
  <!-- output falling [5]: 3 2.5 2 1.5 1 -->
  <!-- input x [1]: 10 -->
  <!-- output moved [1]: 10.5 -->
  <!-- output falling [1]: 1 -->
  <!-- after simplify: Measure=0 -->
  <input name="x" type="float32" shape="N"/>
  <constant name="half" type="float32" shape="">0.5</constant>
  <constant name="back" type="float32" shape="">-0.5</constant>
  <constant name="one" type="float32" shape="">1</constant>
  <node op="Size" inputs="x" outputs="length"/>
  <node op="Cast" inputs="length" outputs="real" to="1"/>
  <node op="Range" inputs="half real one" outputs="centres"/>
  <node op="Add" inputs="x centres" outputs="moved"/>
  <node op="Range" inputs="real half back" outputs="falling"/>
  <output name="moved"/>
  <output name="falling"/>
</graph>
