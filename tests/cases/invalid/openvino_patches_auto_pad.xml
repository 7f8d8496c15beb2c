<!-- error: the auto_pad "SAME" is unknown -->
<graph name="openvino_patches_auto_pad">
  <input name="x" type="float32" shape="1 1 4 4"/>
  <node op="openvino.ExtractImagePatches" inputs="x" outputs="y" sizes="2 2" auto_pad="SAME"/>
  <output name="y"/>
</graph>
