<!-- The smaller operand on the left of operators that do not commute. -->
<!-- input x: 1 2 4 0.5 3 8 -->
<!-- input s: 2 -->
<!-- input column: 3 0.5 -->
<!-- output difference [2 1 3]: 1 0 -2 1.5 -1 -6 -->
<!-- output quotient [2 1 3]: 3 1.5 0.75 6 1 0.375 -->
<!-- output power [2 2 3]: 3 9 81 0.5 0.25 0.0625 1.7320508 27 6561 0.70710677 0.125 0.00390625 -->
<!-- output less [2 1 3]: 0 0 1 0 1 1 -->
<!-- output at_least [2 2 3]: 1 1 0 0 0 0 1 1 0 1 0 0 -->
<!-- output remainder [2 1 3]: 0 1 3 0 0 3 -->
<graph name="broadcast_keeps_operand_order" opset="17">
  <input name="x" type="float32" shape="2 1 3"/>
  <input name="s" type="float32" shape="1"/>
  <input name="column" type="float32" shape="2 1"/>
  <constant name="three" type="float32" shape="">3</constant>
  <node op="Sub" inputs="s x" outputs="difference"/>
  <node op="Div" inputs="three x" outputs="quotient"/>
  <node op="Pow" inputs="column x" outputs="power"/>
  <node op="Less" inputs="s x" outputs="less"/>
  <node op="GreaterOrEqual" inputs="column x" outputs="at_least"/>
  <node op="Mod" inputs="three x" outputs="remainder" fmod="1"/>
  <output name="difference"/>
  <output name="quotient"/>
  <output name="power"/>
  <output name="less"/>
  <output name="at_least"/>
  <output name="remainder"/>
</graph>
