<!-- The values are ONNX Runtime's. -->
<!-- after simplify: pow=0 -->
<!-- input x: 4 2 0 -1 -inf inf -->
<!-- output y: 8 2.8284271 0 nan inf inf -->
<!-- output z: 32 5.6568542 0 nan inf inf -->
<graph name="half_powers">
  <input name="x" type="float32" shape="6"/>
  <constant name="a" type="float32" shape="">1.5</constant>
  <constant name="b" type="float32" shape="">2.5</constant>
  <node op="Pow" inputs="x a" outputs="y"/>
  <node op="Pow" inputs="x b" outputs="z"/>
  <output name="y"/>
  <output name="z"/>
</graph>
