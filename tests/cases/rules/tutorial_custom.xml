<!-- options: rules=examples/rules/tutorial/fir.lua -->
<!-- input x: 1 2 4 8 16 32 64 128 -->
<!-- output y: 2.25 4.5 9 18 36 72 -->
<!-- output z: -1 -2 -4 -8 -16 -32 -64 -->
<graph>
  <input name="x" type="float32" shape="8"/>
  <node op="acme.Fir" inputs="x" outputs="y" taps="1 2 1" gain="0.25"/>
  <node op="acme.Fir" inputs="x" outputs="z" taps="1 -1"/>
  <output name="y"/>
  <output name="z"/>
</graph>
