<!-- error: auto_pad is "SAME", but must be one of: NOTSET, VALID, SAME_UPPER, SAME_LOWER -->
<graph name="pool_auto_pad" opset="21">
  <input name="x" type="float32" shape="1 1 4"/>
  <node op="MaxPool" inputs="x" outputs="y" kernel_shape="2" auto_pad="SAME"/>
  <output name="y"/>
</graph>
