<!-- fires: recognize-softmax -->
<!-- after simplify: softmax=1 exp=0 -->
<graph>
  <input name="x" type="float32" shape="2 5"/>
  <constant name="axes" type="int64" shape="1">-1</constant>
  <node op="ReduceMax" inputs="x axes" outputs="a"/>
  <node op="Sub" inputs="x a" outputs="b"/>
  <node op="Exp" inputs="b" outputs="c"/>
  <node op="ReduceSum" inputs="c axes" outputs="d"/>
  <node op="Div" inputs="c d" outputs="y"/>
  <output name="y"/>
</graph>
