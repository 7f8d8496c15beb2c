<!-- error: 5: attribute "alpha" is a float32, which cannot hold 1e50 -->
<graph name="attribute_past_float32">
  <input name="x" type="float32" shape="2"/>
  <node op="LeakyRelu" inputs="x" outputs="largest" alpha="3.4028235e38"/>
  <node op="LeakyRelu" inputs="largest" outputs="y" alpha="1e50"/>
  <output name="y"/>
</graph>
