<graph name="affine">
  <input name="x" type="float32" shape="N 3"/>
  <constant name="gain" type="float32" shape="3">2 3 4</constant>
  <constant name="offset" type="float32" shape="">0.5</constant>
  <node op="Mul" name="scale" inputs="x gain" outputs="scaled"/>
  <node op="Add" name="shift" inputs="scaled offset" outputs="y"/>
  <output name="y"/>
</graph>
