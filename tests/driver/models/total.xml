<!-- A running total, once `before` is fed from `after`. -->
<graph name="total">
  <input name="x" type="float32" shape="2"/>
  <input name="before" type="float32" shape="2"/>
  <node op="Add" inputs="x before" outputs="after"/>
  <node op="Neg" inputs="after" outputs="y"/>
  <output name="y"/>
  <output name="after"/>
</graph>
