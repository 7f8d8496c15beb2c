<!-- Winograd's method beyond 3x3 at stride 1: with patches that hang over the edges, channels that
     do not fill a vector, residuals and curves. N and W may be pinned or ranged. -->
<graph name="patches">
  <input name="picture" type="float32" shape="N 3 45 W"/>
  <input name="seven.w" type="float32" shape="21 3 7 7"/>
  <input name="seven.b" type="float32" shape="21"/>
  <node op="Conv" inputs="picture seven.w seven.b" outputs="stem" strides="2 2" pads="3 3 3 3"/>
  <node op="Tanh" inputs="stem" outputs="bent"/>
  <input name="eleven.w" type="float32" shape="16 3 11 5"/>
  <node op="Conv" inputs="picture eleven.w" outputs="coarse" strides="4 3" pads="2 1 1 2"/>

  <input name="thin.w" type="float32" shape="7 3 1 1"/>
  <input name="five.w" type="float32" shape="7 7 5 7"/>
  <node op="Conv" inputs="picture thin.w" outputs="thin"/>
  <node op="Conv" inputs="thin five.w" outputs="blurred" pads="2 3 2 3"/>
  <node op="Add" inputs="blurred thin" outputs="sharpened"/>

  <input name="features" type="float32" shape="N 41 13 14"/>
  <input name="wide.w" type="float32" shape="46 41 5 4"/>
  <node op="Conv" inputs="features wide.w" outputs="widened" pads="2 1 2 2"/>

  <input name="deep" type="float32" shape="N 123 37 28"/>
  <input name="halving.w" type="float32" shape="94 123 3 3"/>
  <input name="halving.b" type="float32" shape="94"/>
  <input name="halving.r" type="float32" shape="N 94 19 14"/>
  <node op="Conv" inputs="deep halving.w halving.b" outputs="half" strides="2 2" pads="1 0 1 1"/>
  <node op="Add" inputs="half halving.r" outputs="sum"/>
  <node op="Relu" inputs="sum" outputs="halved"/>

  <output name="bent"/>
  <output name="coarse"/>
  <output name="sharpened"/>
  <output name="widened"/>
  <output name="halved"/>
</graph>
