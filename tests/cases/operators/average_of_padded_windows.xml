<!-- input x: 1 2 3 4 5 6 7 8 9 10 11 12 -->
<!-- output inside [1 1 2 6]: 1.5 2 3 4 5 5.5  4.5 5 6 7 8 8.5 -->
<!-- output rounded_up [1 1 1 4]: 3 6 8 4.5 -->
<!-- after plan: average_f32=2 -->
<graph name="average_of_padded_windows">
  <input name="x" type="float32" shape="1 1 2 6"/>
  <node op="AveragePool" inputs="x" outputs="inside" kernel_shape="2 3" pads="1 1 0 1"/>
  <node op="AveragePool" inputs="x" outputs="rounded_up" kernel_shape="2 3" pads="0 1 0 1"
        strides="1 2" ceil_mode="1" count_include_pad="1"/>
  <output name="inside"/>
  <output name="rounded_up"/>
</graph>
