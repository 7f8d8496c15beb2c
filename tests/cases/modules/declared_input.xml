<!-- What a module declares of an input is checked at each instance. -->
<!-- error: 5: "layer.x" is declared float32 [3], but is float32 [2] -->
<graph>
  <module name="triple">
    <input name="x" type="float32" shape="3"/>
    <node op="Relu" inputs="x" outputs="y"/>
    <output name="y"/>
  </module>
  <input name="x" type="float32" shape="2"/>
  <instance module="triple" name="layer" inputs="x" outputs="y"/>
  <output name="y"/>
</graph>
