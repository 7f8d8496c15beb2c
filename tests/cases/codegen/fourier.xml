<!-- Every radix, real and complex rows, both directions, and rows that do not fill a vector. The
     evaluator works by matrix products; the values of `whole` are NumPy's. -->
<!-- options: target=portable -->
<!-- input short: -5 -4 -1 4 0 -2 -2 0 4 -1 -4 -5 -4 -1 4 0 -2 -2 0 4 -1 -4 -5 -4 -1 4 0 -2 -2 0 -->
<!-- output whole: -32 0 -1.5412 -2.7532 1.5075 -8.4051 -20.208 13.85 -8.6548 -5.0112 -10.5 -30.311 -0.88197
     30.691 -2.6784 12.116 4.1728 12.326 -6.7918 3.2694 -6.5 2.5981 9.7494 -3.2104 -3.118
     -0.74679 -2.5298 -3.913 -8.0256 6.656 -6 0 -8.0256 -6.656 -2.5298 3.913 -3.118 0.74679
     9.7494 3.2104 -6.5 -2.5981 -6.7918 -3.2694 4.1728 -12.326 -2.6784 -12.116 -0.88197 -30.691
     -10.5 30.311 -8.6548 5.0112 -20.208 -13.85 1.5075 8.4051 -1.5412 2.7532 -->
<!-- after select: fourier_f32=5 matmul_f32=0 -->
<graph name="fourier" opset="17">
  <input name="short" type="float32" shape="1 30 1"/>
  <input name="frames" type="float32" shape="11 400 1"/>
  <input name="odd" type="float32" shape="2 105 1"/>
  <input name="complex" type="float32" shape="3 224 2"/>
  <node op="DFT" inputs="short" outputs="whole"/>
  <node op="DFT" inputs="frames" outputs="halves" onesided="1"/>
  <node op="DFT" inputs="odd" outputs="odd_halves" onesided="1"/>
  <node op="DFT" inputs="complex" outputs="forward"/>
  <node op="DFT" inputs="complex" outputs="backward" inverse="1"/>
  <output name="whole"/>
  <output name="halves"/>
  <output name="odd_halves"/>
  <output name="forward"/>
  <output name="backward"/>
</graph>
