<!-- error: the values of "steps" must be known at compile time -->
<graph name="unnamed_operand">
  <input name="x" type="float32" shape="4"/>
  <input name="steps" type="int32" shape="1"/>
  <constant name="zero" type="int32" shape="1">0</constant>
  <node op="openvino.Slice" inputs="x zero zero steps" outputs="y"/>
  <output name="y"/>
</graph>
