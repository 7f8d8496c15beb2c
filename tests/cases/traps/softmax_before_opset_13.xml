<!-- Before opset 13 these flatten from the axis on, which is 1 by default. -->
<!-- input x: -1.75 -1.5 -3 -1.5 1.25 -1.75 1 -2 1.25 -1.5 -0.25 -2 -->
<!-- output default [2 2 3]: 0.040096078 0.051484384 0.01148772 0.051484384 0.8053513 0.040096078
     0.36334705 0.018089985 0.46654686 0.029825343 0.10410068 0.018089985 -->
<!-- output first [2 2 3]: 0.014707703 0.018885065 0.0042138277 0.018885065 0.29541212 0.014707703
     0.2300672 0.011454371 0.29541212 0.018885065 0.06591535 0.011454371 -->
<!-- output logs [2 2 3]: -3.2164767 -2.9664767 -4.4664764 -2.9664767 -0.21647665 -3.2164767
     -1.0123968 -4.012397 -0.76239675 -3.5123968 -2.2623968 -4.012397 -->
<!-- output hard [2 2 3]: 0 0 0 0 1 0 0 0 1 0 0 0 -->
<graph name="softmax_before_opset_13" opset="11">
  <input name="x" type="float32" shape="2 2 3"/>
  <node op="Softmax" inputs="x" outputs="default"/>
  <node op="Softmax" inputs="x" outputs="first" axis="0"/>
  <node op="LogSoftmax" inputs="x" outputs="logs" axis="1"/>
  <node op="Hardmax" inputs="x" outputs="hard"/>
  <output name="default"/>
  <output name="first"/>
  <output name="logs"/>
  <output name="hard"/>
</graph>
