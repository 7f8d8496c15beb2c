<!-- input x: 1 2 9 4 8 -3 5 7 9 9 -->
<!-- input keep: 1 1 0 1 1 1 1 1 0 0 -->
<!-- output y [1 2 3 2]: 10.5 0 -3.4999995 2.0000002 -1.5 5.2453663e-07 9.5 0 5 -5.5000005 -11.5
     9.1793913e-07 -->
<graph name="spectrum_of_run_time_length">
  <input name="x" type="float32" shape="1 10 1"/>
  <input name="keep" type="bool" shape="10"/>
  <constant name="step" type="int64" shape="">2</constant>
  <constant name="window" type="float32" shape="4">0.5 1 1 0.5</constant>
  <node op="Compress" inputs="x keep" outputs="kept" axis="1"/>
  <node op="STFT" inputs="kept step window" outputs="y"/>
  <output name="y"/>
</graph>
