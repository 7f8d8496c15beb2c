<!-- input x: 1 -2 3 -4 5 -6 -->
<!-- output by_row [2 3]: 11 8 13 16 25 14 -->
<!-- output flat [1 12]: 1 -2 3 1 -2 3 -4 5 -6 -4 5 -6 -->
<!-- output whole [2 4]: 7 1 -2 3 7 -4 5 -6 -->
<!-- output filled [2 3 1]: 2 2 2 2 2 2 -->
<!-- output wide [1 1 2 6]: 1 1 -2 -2 3 3 -4 -4 5 5 -6 -6 -->
<graph name="old_opsets" opset="1">
  <input name="x" type="float32" shape="2 3"/>
  <constant name="rows" type="float32" shape="2">10 20</constant>
  <node op="Add" inputs="x rows" outputs="by_row" broadcast="1" axis="0"/>
  <node op="Concat" inputs="x x" outputs="twice"/>
  <node op="Reshape" inputs="twice" outputs="flat" shape="1 -1"/>
  <node op="Pad" inputs="x" outputs="padded" paddings="0 1 0 0" value="7.5"/>
  <node op="Cast" inputs="padded" outputs="whole" to="INT32"/>
  <node op="ConstantFill" inputs="x" outputs="filled" value="2" extra_shape="1"/>
  <node op="Reshape" inputs="x" outputs="image" shape="1 1 2 3"/>
  <node op="Upsample" inputs="image" outputs="wide" height_scale="1" width_scale="2"/>
  <output name="by_row"/>
  <output name="flat"/>
  <output name="whole"/>
  <output name="filled"/>
  <output name="wide"/>
</graph>
