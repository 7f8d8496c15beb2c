<graph name="log_of_exp">
  <input name="x" type="float32" shape="4"/>
  <node op="Exp" inputs="x" outputs="grown"/>
  <node op="Log" inputs="grown" outputs="y"/>
  <output name="y"/>
</graph>
