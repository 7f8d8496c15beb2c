<!-- MaxUnpool puts the maxima back where they came from, even if pooling dropped a row. -->
<!-- input x: 1 9 2 3 4 5 6 7 8 18 10 11 12 19 13 14 15 16 -->
<!-- output restored [1 2 3 3]: 0 9 0 0 0 0 0 0 0 0 0 0 0 19 0 0 0 0 -->
<graph name="unpool_odd_size" opset="21">
  <input name="x" type="float32" shape="1 2 3 3"/>
  <constant name="shape" type="int64" shape="4">1 2 3 3</constant>
  <node op="MaxPool" inputs="x" outputs="maxima places" kernel_shape="2 2" strides="2 2"/>
  <node op="MaxUnpool" inputs="maxima places shape" outputs="restored" kernel_shape="2 2"
        strides="2 2"/>
  <output name="restored"/>
</graph>
