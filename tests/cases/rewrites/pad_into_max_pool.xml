<!-- fires: pad-into-window -->
<!-- after simplify: Pad=0 -->
<!-- input x: -1 -2 -->
<!-- output y: -1 -1 -2 -->
<graph>
  <input name="x" type="float32" shape="1 1 2"/>
  <constant name="pads" type="int64" shape="6">0 0 1 0 0 1</constant>
  <constant name="lowest" type="float32" shape="">-inf</constant>
  <node op="Pad" inputs="x pads lowest" outputs="a"/>
  <node op="MaxPool" inputs="a" outputs="y" kernel_shape="2"/>
  <output name="y"/>
</graph>
