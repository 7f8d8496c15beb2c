<!-- after lower: exp=0 mul=0 add=1 -->
<!-- input x: 1 -->
<!-- output y: 10 -->
<graph>
  <input name="x" type="float32" shape="1"/>
  <constant name="c" type="float32" shape="">3</constant>
  <node op="Exp" inputs="x" outputs="unused"/>
  <node op="Mul" inputs="c c" outputs="nine"/>
  <node op="Add" inputs="x nine" outputs="y"/>
  <output name="y"/>
</graph>
