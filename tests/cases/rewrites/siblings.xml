<!-- fires: merge-siblings -->
<!-- after simplify: View=1 exp=1 -->
<graph>
  <input name="x" type="float32" shape="2 3"/>
  <node op="Transpose" inputs="x" outputs="a"/>
  <node op="Transpose" inputs="x" outputs="b"/>
  <node op="Exp" inputs="a" outputs="c"/>
  <node op="Exp" inputs="b" outputs="d"/>
  <node op="Add" inputs="c d" outputs="y"/>
  <output name="y"/>
</graph>
