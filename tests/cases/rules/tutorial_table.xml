<!-- options: rules=examples/rules/tutorial/gamma.lua -->
<!-- input x: 0 51 128 255 -->
<!-- output y: 0 10 64 255 -->
<graph>
  <input name="x" type="uint8" shape="4"/>
  <node op="acme.Gamma" inputs="x" outputs="y" gamma="2"/>
  <output name="y"/>
</graph>
