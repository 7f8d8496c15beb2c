<!-- Division by zero gives 0, and the lowest integer over -1 wraps. Both would trap in plain C. -->
<!-- options: engine=cc -->
<!-- input a_int8: 7 -128 -7 -->
<!-- input b_int8: 0 -1 2 -->
<!-- output div_int8: 0 -128 -3 -->
<!-- output mod_int8: 0 0 1 -->
<!-- output rem_int8: 0 0 -1 -->
<!-- input a_int32: 7 -2147483648 -7 -->
<!-- input b_int32: 0 -1 2 -->
<!-- output div_int32: 0 -2147483648 -3 -->
<!-- output mod_int32: 0 0 1 -->
<!-- output rem_int32: 0 0 -1 -->
<!-- input a_int64: 7 -9223372036854775808 -7 -->
<!-- input b_int64: 0 -1 2 -->
<!-- output div_int64: 0 -9223372036854775808 -3 -->
<!-- output mod_int64: 0 0 1 -->
<!-- output rem_int64: 0 0 -1 -->
<!-- input a_uint32: 7 0 7 -->
<!-- input b_uint32: 0 0 2 -->
<!-- output div_uint32: 0 0 3 -->
<!-- output mod_uint32: 0 0 1 -->
<!-- input a_uint64: 7 0 7 -->
<!-- input b_uint64: 0 0 2 -->
<!-- output div_uint64: 0 0 3 -->
<!-- output mod_uint64: 0 0 1 -->
<!-- output by_constant: 0 0 0 -->
<!-- output folded: 0 -->
<graph name="division_by_zero" opset="21">
  <input name="a_int8" type="int8" shape="3"/>
  <input name="b_int8" type="int8" shape="3"/>
  <node op="Div" inputs="a_int8 b_int8" outputs="div_int8"/>
  <node op="Mod" inputs="a_int8 b_int8" outputs="mod_int8"/>
  <node op="Mod" inputs="a_int8 b_int8" outputs="rem_int8" fmod="1"/>
  <input name="a_int32" type="int32" shape="3"/>
  <input name="b_int32" type="int32" shape="3"/>
  <node op="Div" inputs="a_int32 b_int32" outputs="div_int32"/>
  <node op="Mod" inputs="a_int32 b_int32" outputs="mod_int32"/>
  <node op="Mod" inputs="a_int32 b_int32" outputs="rem_int32" fmod="1"/>
  <input name="a_int64" type="int64" shape="3"/>
  <input name="b_int64" type="int64" shape="3"/>
  <node op="Div" inputs="a_int64 b_int64" outputs="div_int64"/>
  <node op="Mod" inputs="a_int64 b_int64" outputs="mod_int64"/>
  <node op="Mod" inputs="a_int64 b_int64" outputs="rem_int64" fmod="1"/>
  <input name="a_uint32" type="uint32" shape="3"/>
  <input name="b_uint32" type="uint32" shape="3"/>
  <node op="Div" inputs="a_uint32 b_uint32" outputs="div_uint32"/>
  <node op="Mod" inputs="a_uint32 b_uint32" outputs="mod_uint32"/>
  <input name="a_uint64" type="uint64" shape="3"/>
  <input name="b_uint64" type="uint64" shape="3"/>
  <node op="Div" inputs="a_uint64 b_uint64" outputs="div_uint64"/>
  <node op="Mod" inputs="a_uint64 b_uint64" outputs="mod_uint64"/>
  <constant name="zero" type="int32" shape="">0</constant>
  <node op="Div" inputs="a_int32 zero" outputs="by_constant"/>
  <node op="Div" inputs="zero zero" outputs="folded"/>
  <output name="div_int8"/>
  <output name="mod_int8"/>
  <output name="rem_int8"/>
  <output name="div_int32"/>
  <output name="mod_int32"/>
  <output name="rem_int32"/>
  <output name="div_int64"/>
  <output name="mod_int64"/>
  <output name="rem_int64"/>
  <output name="div_uint32"/>
  <output name="mod_uint32"/>
  <output name="div_uint64"/>
  <output name="mod_uint64"/>
  <output name="by_constant"/>
  <output name="folded"/>
</graph>
