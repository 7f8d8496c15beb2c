<!-- fires: expand-small-power -->
<!-- after simplify: pow=0 -->
<!-- input x: 4 9 -->
<!-- output y: 64 729 -->
<!-- output z: 2 3 -->
<graph>
  <input name="x" type="float32" shape="2"/>
  <constant name="three" type="float32" shape="">3</constant>
  <constant name="half" type="float32" shape="">0.5</constant>
  <node op="Pow" inputs="x three" outputs="y"/>
  <node op="Pow" inputs="x half" outputs="z"/>
  <output name="y"/>
  <output name="z"/>
</graph>
