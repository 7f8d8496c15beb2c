<!-- `first` gives x0 + x1, x0 - x1 and 2 x0 at each pixel; `second` gives their sum after Relu, and
     the last of them. That is 36 MACs, then 36 more. -->
<graph name="layers">
  <input name="x" type="float32" shape="1 2 2 3"/>
  <constant name="w1" type="float32" shape="3 2 1 1">1 1 1 -1 2 0</constant>
  <constant name="w2" type="float32" shape="2 3 1 1">1 1 1 0 0 1</constant>
  <node op="Conv" name="first" inputs="x w1" outputs="mixed"/>
  <node op="Relu" name="gate" inputs="mixed" outputs="block/positive"/>
  <node op="Conv" name="second" inputs="block/positive w2" outputs="summed"/>
  <node op="MaxPool" name="pool" inputs="summed" outputs="y" kernel_shape="2 2"/>
  <output name="y"/>
</graph>
