<graph name="only_a_cast_rounds">
  <!-- input x: 1 -->
  <!-- input big: 2048 -->
  <!-- output kept: 1 -->
  <!-- output lost: 0 -->
  <input name="x" type="float16" shape="1"/>
  <input name="big" type="float16" shape="1"/>
  <node op="Add" inputs="x big" outputs="sum"/>
  <node op="Concat" inputs="sum big" outputs="both" axis="0"/>
  <node op="Split" inputs="both" outputs="moved rest" num_outputs="2"/>
  <node op="Sub" inputs="moved big" outputs="kept"/>
  <node op="Cast" inputs="sum" outputs="wide" to="1"/>
  <node op="Cast" inputs="wide" outputs="rounded" to="10"/>
  <node op="Sub" inputs="rounded big" outputs="lost"/>
  <output name="kept"/>
  <output name="lost"/>
</graph>
