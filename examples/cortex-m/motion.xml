<!-- Is an accelerometer still, or shaken along x, y or z? The weights are set by hand: the rises and
     the falls of each axis are averaged over 64 readings, and compete with a threshold. -->
<graph name="motion">
  <input name="readings" type="int8" shape="1 64 1 3" scale="0.015625" zero-point="0"/>
  <constant name="changes" type="int8" shape="1 2 1 6" scale="0.01" zero-point="0">
    -100  100 -100  100 -100  100
     100 -100  100 -100  100 -100
  </constant>
  <constant name="votes" type="int8" shape="4 1 1 6" scale="0.01" zero-point="0">
      0   0   0   0   0   0
    100 100   0   0   0   0
      0   0 100 100   0   0
      0   0   0   0 100 100
  </constant>
  <constant name="threshold" type="int32" shape="4" scale="0.00004" zero-point="0">2500 0 0 0</constant>
  <node op="tflite.Conv" name="difference" inputs="readings changes" outputs="movement"
        depthwise="1" group="3" activation="relu">
    <result name="movement" type="int8" shape="1 63 1 6" scale="0.004" zero-point="-128"/>
  </node>
  <node op="tflite.AveragePool" name="mean" inputs="movement" outputs="energy" kernel_shape="63 1">
    <result name="energy" type="int8" shape="1 1 1 6" scale="0.004" zero-point="-128"/>
  </node>
  <node op="tflite.Conv" name="decide" inputs="energy votes threshold" outputs="scores">
    <result name="scores" type="int8" shape="1 1 1 4" scale="0.008" zero-point="-128"/>
  </node>
  <output name="scores"/>
</graph>
