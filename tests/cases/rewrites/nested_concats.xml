<!-- fires: flatten-concat -->
<!-- after simplify: Concat=1 -->
<graph>
  <input name="a" type="float32" shape="2 1"/>
  <input name="b" type="float32" shape="2 2"/>
  <input name="empty" type="float32" shape="2 0"/>
  <node op="Concat" inputs="a b" outputs="c" axis="1"/>
  <node op="Concat" inputs="c empty a" outputs="y" axis="1"/>
  <output name="y"/>
</graph>
