<graph name="extended">
  <input name="x" type="float32" shape="1 2"/>
  <node op="acme.Scale" name="scale" inputs="x" outputs="scaled" gain="3"/>
  <node op="acme.Shift" inputs="scaled" outputs="shifted" amounts="0.5 -8"/>
  <node op="Neg" inputs="shifted" outputs="y"/>
  <output name="y"/>
</graph>
