<!-- input boxes: 0 0 2 2  0 0 2 2.2  5 5 6 6  8 8 9 9  4 4 7 7 -->
<!-- input scores: 0.8 0.9 0.7 0.1 0.6 -->
<!-- output y [3 4]: 0 0 2 2.2 5 5 6 6 4 4 7 7 -->
<!-- output size [2]: 3 4 -->
<graph name="detector_ending">
  <input name="boxes" type="float32" shape="1 5 4"/>
  <input name="scores" type="float32" shape="1 1 5"/>
  <constant name="most" type="int64" shape="1">4</constant>
  <constant name="overlap" type="float32" shape="1">0.5</constant>
  <constant name="least" type="float32" shape="1">0.3</constant>
  <constant name="column" type="int64" shape="">2</constant>
  <constant name="rows" type="int64" shape="2">-1 4</constant>
  <node op="NonMaxSuppression" inputs="boxes scores most overlap least" outputs="picked"/>
  <node op="Gather" inputs="picked column" outputs="kept" axis="1"/>
  <node op="Gather" inputs="boxes kept" outputs="chosen" axis="1"/>
  <node op="Reshape" inputs="chosen rows" outputs="y"/>
  <node op="Shape" inputs="y" outputs="size"/>
  <output name="y"/>
  <output name="size"/>
</graph>
