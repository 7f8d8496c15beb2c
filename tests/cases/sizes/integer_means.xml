<graph name="integer_means">
  <!-- options: dim=W=1..9 -->
  <!-- input x [1 3 2]: 1 -10 2 -20 6 -60 -->
  <!-- input z [1 3 2]: 1 -10 2 -20 6 -60 -->
  <!-- output mean [1 1 2]: 3 -30 -->
  <!-- output pooled [1 1 2]: 3 -30 -->
  <!-- input x [1 1 2]: 7 8 -->
  <!-- input z [1 1 2]: 7 8 -->
  <!-- output mean [1 1 2]: 7 8 -->
  <!-- output pooled [1 1 2]: 7 8 -->
  <input name="x" type="int8" shape="1 W 2" scale="1" zero-point="0"/>
  <input name="z" type="int8" shape="1 W 2"/>
  <constant name="axes" type="int32" shape="1">1</constant>
  <constant name="scale" type="float32" shape="">1</constant>
  <constant name="zero" type="int8" shape="">0</constant>
  <node op="tflite.ReduceMean" inputs="x axes" outputs="mean" keepdims="1">
    <result name="mean" type="int8" scale="1" zero-point="0"/>
  </node>
  <node op="com.microsoft.QLinearGlobalAveragePool" inputs="z scale zero scale zero" outputs="pooled" channels_last="1"/>
  <output name="mean"/>
  <output name="pooled"/>
</graph>
