<graph name="casts_of_inputs">
  <!-- input x: 2049 -->
  <!-- input z: 2049 -->
  <!-- output computed: 1 -->
  <!-- output cast_back: 0 -->
  <input name="x" type="float32" shape="1"/>
  <input name="z" type="float32" shape="1"/>
  <constant name="big" type="float16" shape="1">2048</constant>
  <constant name="wide_big" type="float32" shape="1">2048</constant>
  <node op="Cast" inputs="x" outputs="entrance" to="10"/>
  <node op="Sub" inputs="entrance big" outputs="computed"/>
  <node op="Cast" inputs="z" outputs="narrow" to="10"/>
  <node op="Flatten" inputs="narrow" outputs="moved"/>
  <node op="Cast" inputs="moved" outputs="wide" to="1"/>
  <node op="Sub" inputs="wide wide_big" outputs="cast_back"/>
  <output name="computed"/>
  <output name="cast_back"/>
</graph>
