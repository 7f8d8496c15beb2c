<!-- From opset 13 these work along one axis, the last by default. -->
<!-- input x: 2.25 0.5 -0.5 0.75 0.25 1 2.75 -1 2.5 0 -0.25 2 -->
<!-- output default [2 2 3]: 0.807949 0.14040048 0.05165045 0.3459542 0.20983182 0.444214 0.55484086
     0.013048607 0.4321105 0.10907674 0.084949054 0.8059741 -->
<!-- output first [2 2 3]: 0.37754068 0.81757444 0.047425874 0.6791787 0.62245935 0.26894143
     0.62245935 0.18242551 0.95257413 0.32082132 0.37754068 0.7310586 -->
<!-- output logs [2 2 3]: -0.20141333 -0.5759394 -1.7014134 -1.7014134 -0.8259394 -0.20141333
     -0.061967615 -1.136871 -0.474077 -2.8119676 -0.386871 -0.974077 -->
<!-- output hard [2 2 3]: 1 0 0 0 0 1 1 0 0 0 0 1 -->
<graph name="softmax_from_opset_13" opset="13">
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
