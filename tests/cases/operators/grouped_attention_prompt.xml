<!-- A first prompt of two tokens and one of padding. Queries of zero average the values that they
     see, and each position is a quarter turn, counted from the first one given. -->
<!-- input q: 0 0 0 0 0 0 -->
<!-- input k: 1 0 1 0 1 0 -->
<!-- input v: 1 10 3 30 100 100 -->
<!-- input last: 1 -->
<!-- input positions: 1 0 0 -->
<!-- output y: 1 10 2 20 2 20 -->
<!-- output keys: 0 1 -1 0 0 -1 -->
<!-- output both_ways: 2 20 2 20 2 20 -->
<graph name="grouped_attention_prompt">
  <input name="q" type="float32" shape="1 3 2"/>
  <input name="k" type="float32" shape="1 3 2"/>
  <input name="v" type="float32" shape="1 3 2"/>
  <input name="last" type="int32" shape="1"/>
  <input name="positions" type="int64" shape="1 3"/>
  <constant name="total" type="int32" shape="">3</constant>
  <constant name="cos" type="float32" shape="4 1">1 0 -1 0</constant>
  <constant name="sin" type="float32" shape="4 1">0 1 0 -1</constant>
  <node op="com.microsoft.GroupQueryAttention" inputs="q k v - - last total cos sin positions"
        outputs="y keys" num_heads="1" kv_num_heads="1" do_rotary="1" causal="1" qk_output="0"
        k_quant_type="NONE" v_quant_type="NONE"/>
  <node op="com.microsoft.GroupQueryAttention" inputs="q k v - - last total" outputs="both_ways"
        num_heads="1" kv_num_heads="1" causal="0"/>
  <output name="y"/>
  <output name="keys"/>
  <output name="both_ways"/>
</graph>
