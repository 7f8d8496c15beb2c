<!-- fires: recognize-silu -->
<!-- after simplify: silu=1 mul=0 -->
<!-- input x: 0 1 -->
<!-- output y: 0 0.7310586 -->
<graph>
  <input name="x" type="float32" shape="2"/>
  <node op="Sigmoid" inputs="x" outputs="a"/>
  <node op="Mul" inputs="a x" outputs="y"/>
  <output name="y"/>
</graph>
