<graph name="grouped_heads" opset="23">
  <!-- options: state=past_*=present_* dim=P=0..40 dim=S=1..24 -->
  <!-- after simplify: attention=1 Concat=2 -->
  <input name="q" type="float32" shape="1 6 S 12"/>
  <input name="k" type="float32" shape="1 2 S 12"/>
  <input name="v" type="float32" shape="1 2 S 12"/>
  <input name="past_k" type="float32" shape="1 2 P 12"/>
  <input name="past_v" type="float32" shape="1 2 P 12"/>
  <node op="Attention" inputs="q k v - past_k past_v" outputs="y present_k present_v" is_causal="1"/>
  <output name="y"/>
  <output name="present_k"/>
  <output name="present_v"/>
</graph>
