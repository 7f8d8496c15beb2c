<?xml version="1.0" encoding="UTF-8"?>
<graph name="QuantAvgPool2d" version="1" opset="13">
  <input name="x0" type="float32" shape="1 2 4 4"/>
  <node op="qonnx.custom_op.general.QuantAvgPool2d" inputs="x0" outputs="y0" ibits="6" kernel="2" obits="6" signed="1" stride="2"/>
  <output name="y0"/>
  <!-- input x0 [1 2 4 4]: -1.0 -14.0 -15.0 22.0 23.0 -27.0 -22.0 8.0 21.0 21.0 26.0 25.0 7.0 -1.0 -23.0 -6.0 -14.0 -28.0 -15.0 -3.0 -12.0 8.0 -10.0 -10.0 26.0 -21.0 -14.0 -2.0 29.0 -21.0 -7.0 3.0 -->
  <!-- output y0 [1 2 2 2]: -5 -2 12 5 -12 -10 3 -5 -->
  <!-- input x0 [1 2 4 4]: -26.0 -3.0 -7.0 29.0 4.0 -21.0 4.0 8.0 22.0 -19.0 -20.0 -5.0 -26.0 14.0 24.0 -1.0 9.0 -9.0 26.0 23.0 0.0 22.0 -28.0 -8.0 -8.0 -25.0 17.0 -10.0 -29.0 -19.0 19.0 14.0 -->
  <!-- output y0 [1 2 2 2]: -12 8 -3 -1 5 3 -21 10 -->
</graph>
