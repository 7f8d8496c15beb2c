<!-- What no small case elsewhere brings to the AVR: regions, narrow types, ties, and functions. -->
<graph name="rarities">
  <input name="x" type="float32" shape="1 2 4 4"/>
  <input name="halves" type="float16" shape="16"/>
  <input name="bytes" type="uint8" shape="1 1 5 5"/>
  <input name="words" type="int16" shape="12"/>

  <constant name="boxes" type="float32" shape="2 4">0 0 3 3 0.5 1 2.5 3.5</constant>
  <constant name="images" type="int64" shape="2">0 0</constant>
  <node op="RoiAlign" inputs="x boxes images" outputs="aligned" output_height="2" output_width="2"/>
  <constant name="regions" type="float32" shape="1 5">0 0 1 3 3</constant>
  <node op="MaxRoiPool" inputs="x regions" outputs="peaks" pooled_shape="2 2"/>

  <node op="Cast" inputs="halves" outputs="widened" to="1"/>
  <node op="Cast" inputs="words" outputs="nibbles" to="22"/>
  <node op="Mul" inputs="words words" outputs="wrapped"/>

  <constant name="filter" type="uint8" shape="2 1 2 2">255 254 253 252 0 255 1 200</constant>
  <node op="ConvInteger" inputs="bytes filter" outputs="sums"/>

  <node op="Cast" inputs="words" outputs="reals" to="1"/>
  <constant name="half" type="float32" shape="">0.5</constant>
  <node op="Mul" inputs="reals half" outputs="ties"/>
  <node op="Round" inputs="ties" outputs="even"/>

  <node op="Exp" inputs="x" outputs="raised"/>
  <node op="Log" inputs="raised" outputs="lowered"/>
  <node op="Erf" inputs="lowered" outputs="bent"/>
  <node op="Tanh" inputs="bent" outputs="flat"/>

  <output name="aligned"/>
  <output name="peaks"/>
  <output name="widened"/>
  <output name="nibbles"/>
  <output name="wrapped"/>
  <output name="sums"/>
  <output name="even"/>
  <output name="flat"/>
</graph>
