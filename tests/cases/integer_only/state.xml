<graph name="total">
  <!-- A running total in halves, whose state starts at the real 1 and is kept as an integer. -->
  <!-- options: integer-only -->
  <!-- input x: 12 -->
  <!-- output y: 14 -->
  <!-- output y: 16 -->
  <!-- output y: 18 -->
  <input name="x" type="float32" shape="1"/>
  <state name="total" type="float32" shape="1" next="y">1</state>
  <constant name="half" type="float32" shape="">0.5</constant>
  <constant name="ten" type="int8" shape="">10</constant>
  <node op="QuantizeLinear" inputs="x half ten" outputs="xq"/>
  <node op="DequantizeLinear" inputs="xq half ten" outputs="xr"/>
  <node op="QuantizeLinear" inputs="total half ten" outputs="tq"/>
  <node op="DequantizeLinear" inputs="tq half ten" outputs="tr"/>
  <node op="Add" inputs="xr tr" outputs="sum"/>
  <node op="QuantizeLinear" inputs="sum half ten" outputs="yq"/>
  <node op="DequantizeLinear" inputs="yq half ten" outputs="y"/>
  <output name="y"/>
</graph>
