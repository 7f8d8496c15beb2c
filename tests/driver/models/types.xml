<!-- An output of each kind that the generated interface has. All depend on `gain`. -->
<graph name="types">
  <input name="x" type="float32" shape="7"/>
  <constant name="gain" type="float32" shape="">3</constant>
  <node op="Mul" inputs="x gain" outputs="single"/>
  <node op="Cast" inputs="single" outputs="half" to="10"/>
  <node op="Cast" inputs="single" outputs="brain" to="16"/>
  <node op="Cast" inputs="single" outputs="double" to="11"/>
  <node op="Cast" inputs="single" outputs="nibbles" to="22"/>
  <node op="Less" inputs="x single" outputs="truth"/>
  <node op="NonZero" inputs="truth" outputs="places"/>
  <output name="single"/>
  <output name="half"/>
  <output name="brain"/>
  <output name="double"/>
  <output name="nibbles"/>
  <output name="truth"/>
  <output name="places"/>
</graph>
