<!-- options: rules=examples/rules/tutorial/fir.lua -->
<!-- error: 5: "x" [2] is shorter than the 3 taps -->
<graph>
  <input name="x" type="float32" shape="2"/>
  <node op="acme.Fir" inputs="x" outputs="y" taps="1 2 1"/>
  <output name="y"/>
</graph>
