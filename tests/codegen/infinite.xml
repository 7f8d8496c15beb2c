<!-- Infinities make strings of a weight and of a state's first value, whatever the mode. -->
<graph name="infinite">
  <input name="x" type="float32" shape="2 4"/>
  <parameter name="mask" type="float32" shape="2 4">0 -inf 0 -inf -inf 0 0 0</parameter>
  <state name="least" type="float32" shape="2 4" next="y">inf inf 1 inf inf inf 2 inf</state>
  <node op="Add" inputs="x mask" outputs="masked"/>
  <node op="Min" inputs="masked least" outputs="y"/>
  <output name="y"/>
</graph>
