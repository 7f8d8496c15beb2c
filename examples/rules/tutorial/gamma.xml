<graph name="gamma">
  <input name="x" type="uint8" shape="4"/>
  <node op="acme.Gamma" inputs="x" outputs="y" gamma="2"/>
  <output name="y"/>
</graph>
