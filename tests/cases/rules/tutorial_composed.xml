<!-- options: rules=examples/rules/tutorial/softsign.lua -->
<!-- input x: -3 0 1 -->
<!-- output y: -1.5 0 1 -->
<!-- output z: -0.75 0 0.5 -->
<graph>
  <input name="x" type="float32" shape="3"/>
  <node op="acme.ScaledSoftsign" inputs="x" outputs="y" gain="2"/>
  <node op="acme.ScaledSoftsign" inputs="x" outputs="z"/>
  <output name="y"/>
  <output name="z"/>
</graph>
