<!-- Settings and shapes that a lowering could not cope with. One run reports them all. -->
<!-- error: batch_dims is 9223372036854775807 -->
<!-- error: kernel_shape must have 2 values -->
<!-- error: "nothing" [1 1 0 2] has no pixels -->
<!-- error: pads [-1 0 0 0] must be at least 0 -->
<!-- error: must end in an axis of 1 (real) or 2 (complex) -->
<!-- error: does not cut pool_int64s into whole n-grams -->
<!-- error: "i" has type int64, expected a float type -->
<graph name="settings" opset="21">
  <input name="x" type="float32" shape="1 1 2 2"/>
  <input name="nothing" type="float32" shape="1 1 0 2"/>
  <input name="signal" type="float32" shape="1 8 0"/>
  <input name="i" type="int64" shape="1"/>
  <constant name="step" type="int64" shape="">2</constant>
  <node op="GatherND" inputs="x i" outputs="a" batch_dims="9223372036854775807"/>
  <node op="MaxPool" inputs="x" outputs="b" kernel_shape=""/>
  <node op="GridSample" inputs="nothing x" outputs="c"/>
  <node op="DeformConv" inputs="x x x" outputs="d" pads="-1 0 0 0"/>
  <node op="STFT" inputs="signal step" outputs="e"/>
  <node op="TfIdfVectorizer" inputs="i" outputs="f" mode="TF" min_gram_length="1" max_gram_length="2"
        max_skip_count="0" ngram_counts="0 1" ngram_indexes="0" pool_int64s="4 5"/>
  <node op="Sqrt" inputs="i" outputs="g"/>
  <output name="a"/>
  <output name="b"/>
  <output name="c"/>
  <output name="d"/>
  <output name="e"/>
  <output name="f"/>
  <output name="g"/>
</graph>
