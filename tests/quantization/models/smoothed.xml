<!-- Averages whose windows hang over the edges, and so differ in their divisors. -->
<graph name="smoothed">
  <input name="x" type="float32" shape="1 3 7 6"/>
  <parameter name="mix.w" type="float32" shape="4 3 1 1"/>
  <node op="AveragePool" inputs="x" outputs="a" kernel_shape="3 3" pads="1 1 1 1"/>
  <node op="Conv" name="mix" inputs="a mix.w" outputs="b"/>
  <node op="AveragePool" inputs="b" outputs="y" kernel_shape="3 2" strides="2 1" pads="1 0 1 1"/>
  <output name="y"/>
</graph>
