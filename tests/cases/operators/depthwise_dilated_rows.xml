<!-- Rows are dilated and columns are not, as in causal audio models. -->
<graph name="depthwise_dilated_rows">
  <input name="x" type="float32" shape="1 16 7 9"/>
  <input name="w" type="float32" shape="16 1 3 3"/>
  <node op="Conv" inputs="x w" outputs="y" group="16" dilations="2 1" pads="3 1 1 1"/>
  <output name="y"/>
</graph>
