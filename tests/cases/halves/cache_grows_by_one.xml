<graph name="cache_grows_by_one">
  <!-- options: dim=past=0..40 state=past_key=key state=past_value=value -->
  <!-- after select: attention_few_f32=1 convert_floats=2 -->
  <input name="q" type="float16" shape="1 4 1 19"/>
  <input name="k" type="float16" shape="1 2 1 19"/>
  <input name="v" type="float16" shape="1 2 1 19"/>
  <input name="past_key" type="float16" shape="1 2 past 19"/>
  <input name="past_value" type="float16" shape="1 2 past 19"/>
  <node op="Concat" inputs="past_key k" outputs="key" axis="2"/>
  <node op="Concat" inputs="past_value v" outputs="value" axis="2"/>
  <node op="Attention" inputs="q key value" outputs="y" opset="23"/>
  <output name="y"/>
  <output name="key"/>
  <output name="value"/>
</graph>
