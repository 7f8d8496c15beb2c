<?xml version="1.0" encoding="UTF-8"?>
<graph name="main" version="1" opset="27">
  <input name="x0" type="float32" shape="1 6 7 2"/>
  <input name="x1" type="float32" shape="1 5 3"/>
  <node op="tflite.Landmarks2TransformMatrix" inputs="x1" outputs="t2" left_rotation_idx="1" output_height="3" output_width="4" right_rotation_idx="4" scale_x="1.5" scale_y="1.25" subset_idxs="0 1 2 4" target_rotation_radians="0.3">
    <result name="t2" type="float32"/>
  </node>
  <node op="tflite.TransformTensorBilinear" inputs="x0 t2" outputs="y0" output_height="3" output_width="4">
    <result name="y0" type="float32"/>
  </node>
  <node op="tflite.TransformLandmarks" inputs="x1 t2" outputs="y1">
    <result name="y1" type="float32"/>
  </node>
  <output name="y0"/>
  <output name="y1"/>
  <!-- input x0 [1 6 7 2]: 0.026 1.483 -2.138 -1.397 -0.548 3.634 0.274 -0.867 -2.155 3.378 2.963 -1.789 3.284 -0.605 3.554 -1.213 3.006 1.844 0.743 0.418 3.121 3.652 3.562 -3.8 -2.183 -3.15 -3.656 -2.811 -0.512 -2.56 3.371 0.895 1.652 -1.544 2.673 -1.385 -2.55 3.482 2.113 0.61 -2.309 2.897 0.482 -3.243 2.85 2.257 -2.911 1.176 0.974 -1.289 -1.05 -0.989 2.682 -3.801 -3.083 -1.905 2.819 1.949 -3.189 -1.942 -2.22 -0.259 1.592 1.334 2.445 3.12 -1.324 -0.803 -2.328 1.965 -2.716 3.92 -2.122 3.19 -1.898 1.609 -1.491 -1.262 -2.518 0.317 1.923 3.454 -3.813 1.582 -->
  <!-- input x1 [1 5 3]: 6.094 0.337 5.049 6.717 0.305 2.999 0.283 6.737 0.518 5.581 4.93 4.353 3.987 6.338 4.232 -->
  <!-- output y0 [1 3 4 2]: 0 0 -0.064492 1.578 0.20841 1.9195 0 0 0 0 2.2375 0.36853 0.054476 0.40654 0 0 0 0 2.9819 1.0195 -0.47121 0.1541 0 0 -->
  <!-- output y1 [1 5 3]: 4.8097 14.801 5.049 4.6744 16.475 2.999 -8.0097 -2.5863 0.518 -5.618 12.098 4.353 -8.3323 7.4297 4.232 -->
</graph>
