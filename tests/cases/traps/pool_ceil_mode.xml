<!-- Rounding up adds a partial window, but none that starts in the padding; an average never counts
     what it adds. -->
<!-- input x: -0.5 2.25 -2.25 -1 -1.5 1 -1.25 -0.75 2.5 0.75 -0.5 -2.75 -2 -1.5 2.75 -1 1.25 2.75
     1.5 0.75 -2.75 -0.5 -2.5 -1 -1 -->
<!-- output partial [1 1 3 3]: 2.25 2.5 0.75 1.25 2.75 2.75 -0.5 -1 -1 -->
<!-- output dropped [1 1 3 3]: -0.5 2.25 -1 1 -0.75 2.75 -1 2.75 1.5 -->
<!-- output dilated [1 1 2 3]: 2.25 -1 2.75 1.25 2.75 0.75 -->
<!-- output mean [1 1 3 3]: 0.375 -0.375 -0.375 -0.75 0.1875 1.75 -1.625 -1.75 -1 -->
<!-- output mean_padded [1 1 2 2]: 0.16666667 -0.25 -0.6944444 -0.027777778 -->
<!-- output norm [1 1 3 3]: 2.4367466 3.0523229 1.5600629 2.8794827 3.2880154 2.7684708 2.7554986
     2.5522344 1 -->
<graph name="pool_ceil_mode" opset="19">
  <input name="x" type="float32" shape="1 1 5 5"/>
  <node op="MaxPool" inputs="x" outputs="partial" kernel_shape="2 2" strides="2 2" ceil_mode="1"/>
  <node op="MaxPool" inputs="x" outputs="dropped" kernel_shape="2 2" strides="2 2" pads="1 1 1 1"
        ceil_mode="1"/>
  <node op="MaxPool" inputs="x" outputs="dilated" kernel_shape="2 2" strides="3 2" dilations="2 1"
        ceil_mode="1"/>
  <node op="AveragePool" inputs="x" outputs="mean" kernel_shape="2 2" strides="2 2" ceil_mode="1"/>
  <node op="AveragePool" inputs="x" outputs="mean_padded" kernel_shape="3 3" strides="3 3"
        pads="1 1 1 1" ceil_mode="1" count_include_pad="1"/>
  <node op="LpPool" inputs="x" outputs="norm" kernel_shape="2 2" strides="2 2" ceil_mode="1" p="3"/>
  <output name="partial"/>
  <output name="dropped"/>
  <output name="dilated"/>
  <output name="mean"/>
  <output name="mean_padded"/>
  <output name="norm"/>
</graph>
