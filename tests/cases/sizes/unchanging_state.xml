<graph name="unchanging_state">
  <!-- options: state=h=next dim=N=1..4 -->
  <!-- error: the state keeps the dimension "N", and no call changes it from 1; give it one size [state] -->
  <input name="x" type="float32" shape="N 2"/>
  <input name="h" type="float32" shape="N 2"/>
  <node op="Add" inputs="x h" outputs="next"/>
  <output name="next"/>
</graph>
