<!-- fires: shuffle-into-weights shuffle-through-depthwise -->
<!-- after simplify: Gather=0 Conv=4 -->
<graph>
  <input name="x" type="float32" shape="1 2 2 3"/>
  <constant name="w" type="float32" shape="4 2 1 1">1 2 3 -4 5 6 -7 8</constant>
  <constant name="half" type="float32" shape="2 4 1 1">1 -2 3 4 5 6 7 -8</constant>
  <constant name="each" type="float32" shape="4 1 1 2">1 2 3 4 -5 6 7 9</constant>
  <constant name="bias" type="float32" shape="4">10 20 30 40</constant>
  <constant name="groups" type="int64" shape="5">1 2 2 2 3</constant>
  <constant name="flat" type="int64" shape="4">1 4 2 3</constant>
  <node op="Conv" inputs="x w" outputs="a"/>
  <node op="Reshape" inputs="a groups" outputs="b"/>
  <node op="Transpose" inputs="b" outputs="c" perm="0 2 1 3 4"/>
  <node op="Reshape" inputs="c flat" outputs="shuffled"/>
  <node op="Conv" inputs="shuffled half" outputs="y"/>
  <node op="Conv" inputs="shuffled each bias" outputs="d" group="4"/>
  <node op="Conv" inputs="d half" outputs="z"/>
  <output name="y"/>
  <output name="z"/>
</graph>
