<!-- options: disable=merge-siblings -->
<!-- after merge: exp=2 -->
<graph>
  <input name="x" type="float32" shape="3"/>
  <node op="Exp" inputs="x" outputs="a"/>
  <node op="Exp" inputs="x" outputs="b"/>
  <node op="Add" inputs="a b" outputs="y"/>
  <output name="y"/>
</graph>
