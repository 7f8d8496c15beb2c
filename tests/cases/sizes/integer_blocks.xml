<!-- Loops over integers, in blocks whose count each call chooses. -->
<!-- options: dim=N=1..150 target=neon -->
<graph name="integer_blocks">
  <input name="x" type="int8" shape="N 35"/>
  <input name="planes" type="int16" shape="18 N"/>
  <input name="picture" type="uint8" shape="1 3 N 3"/>
  <input name="pairs" type="float32" shape="N 2"/>
  <constant name="first" type="int64" shape="1">0</constant>
  <constant name="second" type="int64" shape="1">1</constant>
  <constant name="size" type="int32" shape="2">4 9</constant>
  <node op="Transpose" inputs="x" outputs="turned"/>
  <node op="Transpose" inputs="planes" outputs="turned_words"/>
  <node op="Transpose" inputs="picture" outputs="colours" perm="0 3 1 2"/>
  <node op="Abs" inputs="x" outputs="sizes"/>
  <node op="ReduceMax" inputs="planes first" outputs="down"/>
  <node op="ReduceMin" inputs="planes second" outputs="across"/>
  <node op="ArgMax" inputs="planes" outputs="row" axis="0"/>
  <node op="ArgMin" inputs="planes" outputs="column" axis="1"/>
  <node op="Softmax" inputs="pairs" outputs="shares"/>
  <node op="tflite.Resize" inputs="picture size" outputs="resized" mode="linear"/>
  <output name="turned"/>
  <output name="turned_words"/>
  <output name="colours"/>
  <output name="sizes"/>
  <output name="down"/>
  <output name="across"/>
  <output name="row"/>
  <output name="column"/>
  <output name="shares"/>
  <output name="resized"/>
</graph>
