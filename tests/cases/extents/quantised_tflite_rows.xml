<!-- The stored 4 and 8 are 2 and 4, which double to the stored 3 and 7. -->
<!-- input x: 4 -6 8 -->
<!-- input keep: 1 0 1 -->
<!-- output y [2 1]: 3 7 -->
<graph name="quantised_tflite_rows">
  <input name="x" type="int8" shape="3" scale="0.5" zero-point="0"/>
  <input name="keep" type="bool" shape="3"/>
  <node op="tflite.NonZero" inputs="keep" outputs="places"/>
  <node op="tflite.Gather" inputs="x places" outputs="kept">
    <result name="kept" type="int8" scale="0.5" zero-point="0"/>
  </node>
  <node op="tflite.Add" inputs="kept kept" outputs="y">
    <result name="y" type="int8" scale="1" zero-point="-1"/>
  </node>
  <output name="y"/>
</graph>
