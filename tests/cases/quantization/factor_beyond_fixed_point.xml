<!-- Into a range of next to nothing, zero stays at the zero point of 5 and all else saturates. -->
<!-- input a: 0 1 -1 127 -128 2 -->
<!-- input b: 9 1 1 127 127 -2 -->
<!-- output product [1 6]: 5 127 -128 127 -128 -128 -->
<!-- output quotient [1 6]: 5 127 -128 127 -128 -128 -->
<!-- output sum [1 6]: 127 127 5 127 -128 5 -->
<!-- output difference [1 6]: -128 5 -128 5 -128 127 -->
<!-- output leaky [1 6]: 5 127 -128 127 -128 127 -->
<!-- output requantized [1 6]: 5 127 -128 127 -128 127 -->
<!-- output rectified [1 6]: 5 127 5 127 5 127 -->
<!-- output mean [1]: 127 -->
<!-- output dense [1 3]: 5 127 -128 -->
<graph name="factor_beyond_fixed_point">
  <input name="a" type="int8" shape="1 6" scale="0.5" zero-point="0"/>
  <input name="b" type="int8" shape="1 6" scale="0.5" zero-point="0"/>
  <constant name="axis" type="int32" shape="1">1</constant>
  <constant name="w" type="int8" shape="3 6" scale="0.25" zero-point="0">
    7 1 1 0 0 0  0 0 0 127 -127 0  0 0 1 0 0 0
  </constant>
  <node op="tflite.Mul" inputs="a b" outputs="product">
    <result name="product" type="int8" scale="1e-34" zero-point="5"/>
  </node>
  <output name="product"/>
  <node op="tflite.Div" inputs="a b" outputs="quotient">
    <result name="quotient" type="int8" scale="1e-34" zero-point="5"/>
  </node>
  <output name="quotient"/>
  <node op="tflite.Add" inputs="a b" outputs="sum">
    <result name="sum" type="int8" scale="1e-34" zero-point="5"/>
  </node>
  <output name="sum"/>
  <node op="tflite.Sub" inputs="a b" outputs="difference">
    <result name="difference" type="int8" scale="1e-34" zero-point="5"/>
  </node>
  <output name="difference"/>
  <node op="tflite.PRelu" inputs="a b" outputs="leaky">
    <result name="leaky" type="int8" scale="1e-34" zero-point="5"/>
  </node>
  <output name="leaky"/>
  <node op="tflite.QuantizeLinear" inputs="a" outputs="requantized">
    <result name="requantized" type="int8" scale="1e-34" zero-point="5"/>
  </node>
  <output name="requantized"/>
  <node op="tflite.Relu" inputs="a" outputs="rectified">
    <result name="rectified" type="int8" scale="1e-34" zero-point="5"/>
  </node>
  <output name="rectified"/>
  <node op="tflite.ReduceMean" inputs="a axis" outputs="mean">
    <result name="mean" type="int8" scale="1e-34" zero-point="5"/>
  </node>
  <output name="mean"/>
  <node op="tflite.FullyConnected" inputs="a w" outputs="dense">
    <result name="dense" type="int8" scale="1e-34" zero-point="5"/>
  </node>
  <output name="dense"/>
</graph>
