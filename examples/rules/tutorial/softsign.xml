<graph name="softsign">
  <input name="x" type="float32" shape="4"/>
  <node op="acme.ScaledSoftsign" inputs="x" outputs="y" gain="2"/>
  <output name="y"/>
</graph>
