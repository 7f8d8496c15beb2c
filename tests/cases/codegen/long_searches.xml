<!-- Rows long enough for vectors, with ties, and with integers that one float would stand for.
     Each row is its five values fourteen times over. The values are worked out by hand. -->
<!-- input x: 0 1073741824 1073741825 -1073741824 -1073741825 7 7 7 7 7 -->
<!-- input f: 1 -0 5 0 5 -->
<!-- output first: 2 0 -->
<!-- output last: 67 69 -->
<!-- output lowest: 4 0 -->
<!-- output high: 2 4 7 -->
<!-- output low: 1 3 6 -->
<graph name="long_searches">
  <input name="x" type="int32" shape="2 5"/>
  <input name="f" type="float32" shape="1 5"/>
  <constant name="times" type="int64" shape="2">1 14</constant>
  <node op="Tile" inputs="x times" outputs="rows"/>
  <node op="ArgMax" inputs="rows" outputs="first" axis="1"/>
  <node op="ArgMax" inputs="rows" outputs="last" axis="1" select_last_index="1"/>
  <node op="ArgMin" inputs="rows" outputs="lowest" axis="1"/>
  <constant name="three" type="int64" shape="1">3</constant>
  <node op="Tile" inputs="f times" outputs="scores"/>
  <node op="TopK" inputs="scores three" outputs="highs high"/>
  <node op="TopK" inputs="scores three" outputs="lows low" largest="0"/>
  <output name="first"/>
  <output name="last"/>
  <output name="lowest"/>
  <output name="high"/>
  <output name="low"/>
</graph>
