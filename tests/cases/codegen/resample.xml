<graph name="resample">
  <!-- input x: 0 4 12 8 12 20 -->
  <!-- output y [1 1 4 6]: 0 1 3 6 10 12  2 3 5 8 12 14  6 7 9 12 16 18  8 9 11 14 18 20 -->
  <!-- after select: resample_f32=4 gather_rows=0 -->
  <input name="x" type="float32" shape="1 1 2 3"/>
  <input name="picture" type="float32" shape="1 2 5 19"/>
  <constant name="twice" type="float32" shape="4">1 1 2 2</constant>
  <node op="Resize" inputs="x - twice" outputs="y" mode="linear"/>
  <node op="Resize" inputs="picture - twice" outputs="smooth" mode="cubic"/>
  <output name="y"/>
  <output name="smooth"/>
</graph>
