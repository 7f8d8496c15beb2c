<!-- Inputs that decide no shape need not be constant. -->
<!-- input x: -1.25 2.75 2.5 -2.5 -1.75 -1 1.25 -0.25 1.5 -->
<!-- input axis: -2 -->
<!-- input k: -1 -->
<!-- input low: -0.5 -->
<!-- input roi: 0.25 -0.25 0.75 1 -->
<!-- input hot: -1 5 1 -->
<!-- input values: -2 7 -->
<!-- output totals [3 3]: -1.25 -2 0.5 1.25 -0.25 1.5 0 0 0 -->
<!-- output lower [3 3]: 0 0 0 -2.5 0 0 1.25 -0.25 0 -->
<!-- output clipped [3 3]: -0.5 2.75 2.5 -0.5 -0.5 -0.5 1.25 -0.25 1.5 -->
<!-- output cropped [2 4]: 50 -1.0833334 0.5416666 0.75 50 -0.75 -0.79166675 0.25 -->
<!-- output encoded [3 3]: -2 -2 -2 -2 -2 7 7 -2 -2 -->
<graph name="run_time_settings" opset="21">
  <input name="x" type="float32" shape="3 3"/>
  <input name="axis" type="int64" shape=""/>
  <input name="k" type="int64" shape=""/>
  <input name="low" type="float32" shape=""/>
  <input name="roi" type="float32" shape="4"/>
  <input name="hot" type="int64" shape="3"/>
  <input name="values" type="float32" shape="2"/>
  <constant name="sizes" type="int64" shape="2">2 4</constant>
  <constant name="depth" type="int64" shape="">3</constant>
  <node op="CumSum" inputs="x axis" outputs="totals" reverse="1" exclusive="1"/>
  <node op="Trilu" inputs="x k" outputs="lower" upper="0"/>
  <node op="Clip" inputs="x low" outputs="clipped"/>
  <node op="Resize" inputs="x roi - sizes" outputs="cropped" mode="linear"
        coordinate_transformation_mode="tf_crop_and_resize" extrapolation_value="50"/>
  <node op="OneHot" inputs="hot depth values" outputs="encoded" axis="0"/>
  <output name="totals"/>
  <output name="lower"/>
  <output name="clipped"/>
  <output name="cropped"/>
  <output name="encoded"/>
</graph>
