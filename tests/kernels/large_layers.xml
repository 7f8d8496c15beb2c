<!-- Layers with enough work to be shared between threads, by rows and by panels. -->
<graph name="large_layers">
  <input name="image" type="float32" shape="1 3 122 138"/>
  <input name="stem.w" type="float32" shape="16 3 3 3"/>
  <input name="many_patches.w" type="float32" shape="32 16 3 3"/>
  <input name="many_pixels.w" type="float32" shape="24 32 3 3"/>
  <input name="many_rows.w" type="float32" shape="72 24 1 1"/>
  <input name="few_pixels.w" type="float32" shape="190 72 3 3"/>
  <input name="few_patches.w" type="float32" shape="192 190 3 3"/>
  <input name="few_rows.w" type="float32" shape="380 192 1 1"/>
  <input name="wide" type="float32" shape="1 160 21 20"/>
  <input name="wide.w" type="float32" shape="112 160 3 3"/>
  <node op="Conv" inputs="image stem.w" outputs="a" strides="2 2" pads="1 1 1 1"/>
  <node op="Conv" inputs="a many_patches.w" outputs="b" pads="1 1 1 1"/>
  <node op="Conv" inputs="b many_pixels.w" outputs="c" strides="2 2" pads="1 1 1 1"/>
  <node op="Conv" inputs="c many_rows.w" outputs="d"/>
  <node op="Conv" inputs="d few_pixels.w" outputs="e" strides="3 3"/>
  <node op="Conv" inputs="e few_patches.w" outputs="f" pads="1 1 1 1"/>
  <node op="Conv" inputs="f few_rows.w" outputs="g"/>
  <node op="Conv" inputs="wide wide.w" outputs="h" pads="1 1 1 1"/>
  <output name="h"/>
  <output name="d"/>
  <output name="g"/>
</graph>
