<!-- 40,000 products of 255 by 255 pass 2^31, though the operator's result is a float. -->
<!-- input x: 1 -->
<!-- output y: 10200000 -->
<graph name="deep_dynamic_product">
  <input name="x" type="float32" shape="1 1"/>
  <constant name="row" type="int64" shape="2">1 40000</constant>
  <constant name="column" type="int64" shape="2">40000 1</constant>
  <constant name="code" type="uint8" shape="1 1">255</constant>
  <constant name="scale" type="float32" shape="">1</constant>
  <node op="Expand" inputs="x row" outputs="a"/>
  <node op="Expand" inputs="code column" outputs="b"/>
  <node op="com.microsoft.DynamicQuantizeMatMul" inputs="a b scale" outputs="y"/>
  <output name="y"/>
</graph>
