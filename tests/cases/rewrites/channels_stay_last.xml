<!-- fires: sink-through-concat sink-through-pad sink-through-gather -->
<!-- after epilogue: View=2 -->
<graph>
  <input name="x" type="float32" shape="1 2 3 4"/>
  <constant name="w" type="float32" shape="3 2 1 1">0.5 3 0.5 1.5 0.25 2</constant>
  <constant name="v" type="float32" shape="2 3 1 1">3 -2 1 2 -1 2</constant>
  <constant name="pads" type="int64" shape="8">0 1 0 0 0 0 1 0</constant>
  <constant name="at" type="int64" shape="3">0 2 5</constant>
  <constant name="one" type="float32" shape="">1</constant>
  <node op="Conv" inputs="x w" outputs="a"/>
  <node op="Abs" inputs="a" outputs="b"/>
  <node op="Concat" inputs="a b" outputs="c" axis="1"/>
  <node op="Pad" inputs="c pads one" outputs="d"/>
  <node op="Gather" inputs="d at" outputs="e" axis="1"/>
  <node op="Conv" inputs="e v" outputs="y"/>
  <output name="y"/>
</graph>
