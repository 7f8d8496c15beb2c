<!-- Names that would break out of a terminal line, JSON, DOT, HTML or a folder. -->
<graph name="&lt;script&gt;alert(1)&lt;/script&gt;">
  <input name="%1B[31m%0Aforged%FF%C2%9B" type="float32" shape="1 4"/>
  <constant name="w" type="float32" shape="4 4">1 0 0 0 0 1 0 0 0 0 1 0 0 0 0 2</constant>
  <node op="MatMul" name="&quot;];evil[label=&quot;\" inputs="%1B[31m%0Aforged%FF%C2%9B w" outputs="../escape"/>
  <node op="Softmax" name="&lt;script&gt;alert(2)&lt;/script&gt;&amp;amp;" inputs="../escape" outputs="&quot;onload=&quot;é%1B]0;x%07"/>
  <output name="&quot;onload=&quot;é%1B]0;x%07"/>
</graph>
