<!-- The first Resize has no half pixels, and rounds up when it shrinks. -->
<!-- input x: 2.75 0 -2.5 -2.25 -2.75 0 -0.25 2.25 2.75 -2.5 -3 0 0.75 -2.75 2.5 0.5 -0.75 -2.5 -3
     0.25 -->
<!-- output smaller [1 1 2 3]: 2.75 -2.5 -2.75 -3 0.75 2.5 -->
<!-- output larger [1 1 5 5]: 2.75 0 -2.5 -2.25 -2.75 2.75 0 -2.5 -2.25 -2.75 0 -0.25 2.25 2.75 -2.5
     -3 0 0.75 -2.75 2.5 0.5 -0.75 -2.5 -3 0.25 -->
<!-- output linear [1 1 2 3]: 2.75 -1.6666665 -2.4166667 -1.9999999 0.8055556 -0.3333335 -->
<graph name="opset_10" opset="10">
  <input name="x" type="float32" shape="1 1 4 5"/>
  <constant name="down" type="float32" shape="4">1 1 0.6 0.6</constant>
  <constant name="up" type="float32" shape="4">1 1 1.3 1</constant>
  <node op="Resize" inputs="x down" outputs="smaller"/>
  <node op="Resize" inputs="x up" outputs="larger"/>
  <node op="Resize" inputs="x down" outputs="linear" mode="linear"/>
  <output name="smaller"/>
  <output name="larger"/>
  <output name="linear"/>
</graph>
