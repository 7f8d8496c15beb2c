<!-- Layers large enough for Strassen's method: with an odd row, two slices of the depth, a last
     panel that is partial or missing, and a last tile that steps back. The 3x3 layer has few patches. -->
<graph name="four_lanes">
  <input name="odd" type="float32" shape="1 768 5 29"/>
  <input name="odd.w" type="float32" shape="189 768 1 1"/>
  <input name="odd.b" type="float32" shape="189"/>
  <input name="odd.r" type="float32" shape="1 189 5 29"/>
  <node op="Conv" inputs="odd odd.w odd.b" outputs="product"/>
  <node op="Add" inputs="product odd.r" outputs="sum"/>
  <node op="Relu" inputs="sum" outputs="rectified"/>

  <input name="tokens" type="float32" shape="1 126 256"/>
  <constant name="first" type="float32" shape="">0</constant>
  <constant name="end" type="float32" shape="">194560</constant>
  <constant name="step" type="float32" shape="">1</constant>
  <constant name="shape" type="int64" shape="2">256 760</constant>
  <node op="Range" inputs="first end step" outputs="angles"/>
  <node op="Mul" inputs="angles angles" outputs="squares"/>
  <node op="Sin" inputs="squares" outputs="noise"/>
  <node op="Reshape" inputs="noise shape" outputs="tokens.w"/>
  <node op="MatMul" inputs="tokens tokens.w" outputs="projected"/>

  <input name="small" type="float32" shape="1 138 6 7"/>
  <input name="small.w" type="float32" shape="130 138 3 3"/>
  <node op="Conv" inputs="small small.w" outputs="filtered" pads="1 1 1 1"/>

  <output name="rectified"/>
  <output name="projected"/>
  <output name="filtered"/>
</graph>
