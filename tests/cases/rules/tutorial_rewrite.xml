<!-- options: rules=examples/rules/tutorial/log_of_exp.lua -->
<!-- fires: log-of-exp -->
<!-- after lower: exp=0 log=0 -->
<!-- input x: 1000 -->
<!-- output y: 1000 -->
<graph>
  <input name="x" type="float32" shape="1"/>
  <node op="Exp" inputs="x" outputs="a"/>
  <node op="Log" inputs="a" outputs="y"/>
  <output name="y"/>
</graph>
