<!-- error: "c" [2] does not broadcast to [2 4] -->
<graph name="gemm_bias" opset="21">
  <input name="a" type="float32" shape="2 3"/>
  <input name="b" type="float32" shape="3 4"/>
  <input name="c" type="float32" shape="2"/>
  <node op="Gemm" inputs="a b c" outputs="y"/>
  <output name="y"/>
</graph>
