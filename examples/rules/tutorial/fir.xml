<graph name="fir">
  <input name="x" type="float32" shape="8"/>
  <node op="acme.Fir" inputs="x" outputs="y" taps="1 2 1" gain="0.25"/>
  <output name="y"/>
</graph>
