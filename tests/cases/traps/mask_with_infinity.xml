<!-- Masked scores are exactly zero after a softmax, on a row that no vector width divides. -->
<!-- input x: -2.75 -2.75 -3 -1.25 -1.25 2.75 0 0.75 -1 -1.25 0.25 0.25 0.75 -1 -2.5 0.75 0 2.25
     2.75 -2.5 -0.25 -0.75 2.5 -2 0.25 -2.75 0.75 -2.5 1.5 3 -0.25 0.5 -1.25 2.5 -2.75 -1.25 -2.5 -2
     -->
<!-- input mask: 1 0 1 0 0 0 0 0 1 0 0 0 1 0 0 0 0 0 1 1 0 0 0 0 0 0 1 0 1 0 0 0 1 0 1 0 0 0 -->
<!-- output weights [2 19]: 0.0035045815 0 0.0027293707 0 0 0 0 0 0.020167474 0 0 0 0.1160558 0 0 0
     0 0 0.8575428 0.011674383 0 0 0 0 0 0 0.30108628 0 0.6373997 0 0 0 0.040747598 0 0.009092018 0
     0 0 -->
<!-- output powers [2 19]: 0.06392786 0 0.049787067 0 0 0 0 0 0.36787945 0 0 0 2.117 0 0 0 0 0
     15.642632 0.082085 0 0 0 0 0 0 2.117 0 4.481689 0 0 0 0.2865048 0 0.06392786 0 0 0 -->
<!-- output gates [2 19]: 0.060086638 0 0.047425866 0 0 0 0 0 0.26894143 0 0 0 0.6791787 0 0 0 0 0
     0.9399134 0.075858176 0 0 0 0 0 0 0.6791787 0 0.81757444 0 0 0 0.22270015 0 0.060086638 0 0 0
     -->
<!-- output squashed [2 19]: -0.9918598 -1 -0.9950547 -1 -1 -1 -1 -1 -0.7615942 -1 -1 -1 0.635149 -1
     -1 -1 -1 -1 0.9918598 -0.98661435 -1 -1 -1 -1 -1 -1 0.635149 -1 0.9051482 -1 -1 -1 -0.84828365
     -1 -0.9918598 -1 -1 -1 -->
<!-- output total [2 1]: 2.9036841 1.9503584 -->
<!-- output finite_weights [2 19]: 0.0035045815 0 0.0027293707 0 0 0 0 0 0.020167474 0 0 0 0.1160558
     0 0 0 0 0 0.8575428 0.011674383 0 0 0 0 0 0 0.30108628 0 0.6373997 0 0 0 0.040747598 0
     0.009092018 0 0 0 -->
<graph name="mask_with_infinity" opset="17">
  <input name="x" type="float32" shape="2 19"/>
  <input name="mask" type="bool" shape="2 19"/>
  <constant name="hidden" type="float32" shape="">-inf</constant>
  <constant name="lowest" type="float32" shape="">-3.4028235e38</constant>
  <node op="Where" inputs="mask x hidden" outputs="scores"/>
  <node op="Softmax" inputs="scores" outputs="weights"/>
  <node op="Exp" inputs="scores" outputs="powers"/>
  <node op="Sigmoid" inputs="scores" outputs="gates"/>
  <node op="Tanh" inputs="scores" outputs="squashed"/>
  <node op="ReduceLogSumExp" inputs="scores" outputs="total" axes="1"/>
  <node op="Where" inputs="mask x lowest" outputs="finite"/>
  <node op="Softmax" inputs="finite" outputs="finite_weights"/>
  <output name="weights"/>
  <output name="powers"/>
  <output name="gates"/>
  <output name="squashed"/>
  <output name="total"/>
  <output name="finite_weights"/>
</graph>
