<!-- It must not come out as the empty list that it was. -->
<!-- error: a list can only grow in a loop with a limit that writes its items in order [flextensorlistsetitem] -->
<graph name="list_that_grows_out_of_order">
  <input name="x" type="int32" shape=""/>
  <constant name="zero" type="int32" shape="">0</constant>
  <node op="tflite.FlexTensorListReserve" inputs="zero zero" outputs="empty"/>
  <node op="tflite.While" inputs="zero empty x" outputs="steps all same">
    <graph as="condition">
      <input name="i"/><input name="items"/><input name="place"/>
      <constant name="three" type="int32" shape="">3</constant>
      <node op="tflite.Less" inputs="i three" outputs="goes_on"/>
      <output name="goes_on"/>
    </graph>
    <graph as="body">
      <input name="i"/><input name="items"/><input name="place"/>
      <constant name="one" type="int32" shape="">1</constant>
      <node op="tflite.Add" inputs="i one" outputs="next"/>
      <node op="tflite.FlexTensorListSetItem" inputs="items place i" outputs="longer"/>
      <output name="next"/><output name="longer"/><output name="place"/>
    </graph>
  </node>
  <node op="tflite.FlexTensorListStack" inputs="all zero" outputs="y"/>
  <output name="y"/>
</graph>
