<!-- after simplify: silu=0 -->
<graph>
  <input name="x" type="float32" shape="2"/>
  <input name="gate" type="float32" shape="2"/>
  <node op="Sigmoid" inputs="gate" outputs="a"/>
  <node op="Mul" inputs="a x" outputs="y"/>
  <output name="y"/>
</graph>
