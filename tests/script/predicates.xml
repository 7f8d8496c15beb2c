<!-- Tensors for predicates.lua to look at. -->
<graph>
  <input name="f" type="float32" shape="2 3"/>
  <input name="g" type="float32" shape="3 2"/>
  <input name="half" type="float16" shape="6"/>
  <input name="one" type="float32" shape="1"/>
  <input name="five" type="float32" shape="5"/>
  <input name="row" type="float32" shape="3"/>
  <input name="cube" type="float32" shape="1 2 3"/>
  <input name="huge" type="uint8" shape="65536 32768"/>
  <input name="empty" type="uint8" shape="0"/>
  <input name="i32" type="int32" shape="2"/>
  <input name="i64" type="int64" shape="2"/>
  <input name="q" type="int8" shape="2 2" scale="0.5" zero-point="1"/>
  <input name="same" type="int8" shape="2 2" scale="0.5" zero-point="1"/>
  <input name="shifted" type="int8" shape="2 2" scale="0.5" zero-point="2"/>
  <input name="rows" type="int8" shape="2 2" scale="0.5 0.25" zero-point="0 0" axis="0"/>
  <input name="rows_too" type="int8" shape="2 2" scale="0.5 0.25" zero-point="0 0" axis="0"/>
  <input name="finer" type="int8" shape="2 2" scale="0.5 0.125" zero-point="0 0" axis="0"/>
  <input name="columns" type="int8" shape="2 2" scale="0.5 0.25" zero-point="0 0" axis="1"/>
  <input name="wide" type="int16" shape="1 2"/>
  <input name="for_wide" type="int8" shape="2 2"/>
  <node op="ingot.MatMul" inputs="wide for_wide" outputs="y"/>
  <output name="y"/>
</graph>
