<!-- ResNet-18 with PyTorch's parameter names. The record gives the weights and their shapes. -->
<graph name="resnet18" opset="21" record="model.safetensors">
  <rename from="*.num_batches_tracked" to=""/>

  <module name="conv">
    <argument name="stride" default="1"/>
    <argument name="pad" default="1"/>
    <input name="x"/>
    <parameter name="weight" type="float32"/>
    <node op="Conv" inputs="x weight" outputs="y" strides="$stride $stride" pads="$pad $pad $pad $pad"/>
    <output name="y"/>
  </module>

  <module name="norm">
    <input name="x"/>
    <parameter name="weight" type="float32"/>
    <parameter name="bias" type="float32"/>
    <parameter name="running_mean" type="float32"/>
    <parameter name="running_var" type="float32"/>
    <node op="BatchNormalization" inputs="x weight bias running_mean running_var" outputs="y"/>
    <output name="y"/>
  </module>

  <module name="block">
    <argument name="stride" default="1"/>
    <input name="x"/>
    <input name="shortcut"/>
    <instance module="conv" name="conv1" inputs="x" outputs="a" stride="$stride"/>
    <instance module="norm" name="bn1" inputs="a" outputs="b"/>
    <node op="Relu" inputs="b" outputs="c"/>
    <instance module="conv" name="conv2" inputs="c" outputs="d"/>
    <instance module="norm" name="bn2" inputs="d" outputs="e"/>
    <node op="Add" inputs="e shortcut" outputs="sum"/>
    <node op="Relu" inputs="sum" outputs="y"/>
    <output name="y"/>
  </module>

  <!-- Halves the picture, so its first shortcut needs a convolution too. -->
  <module name="stage">
    <input name="x"/>
    <instance module="conv" name="0.downsample.0" inputs="x" outputs="a" stride="2" pad="0"/>
    <instance module="norm" name="0.downsample.1" inputs="a" outputs="shortcut"/>
    <instance module="block" name="0" inputs="x shortcut" outputs="b" stride="2"/>
    <instance module="block" name="1" inputs="b b" outputs="y"/>
    <output name="y"/>
  </module>

  <input name="image" type="float32" shape="N 3 224 224"/>
  <instance module="conv" name="conv1" inputs="image" outputs="a" stride="2" pad="3"/>
  <instance module="norm" name="bn1" inputs="a" outputs="b"/>
  <node op="Relu" inputs="b" outputs="c"/>
  <node op="MaxPool" inputs="c" outputs="stem" kernel_shape="3 3" strides="2 2" pads="1 1 1 1"/>
  <instance module="block" name="layer1.0" inputs="stem stem" outputs="d"/>
  <instance module="block" name="layer1.1" inputs="d d" outputs="layer1"/>
  <instance module="stage" name="layer2" inputs="layer1" outputs="layer2"/>
  <instance module="stage" name="layer3" inputs="layer2" outputs="layer3"/>
  <instance module="stage" name="layer4" inputs="layer3" outputs="layer4"/>
  <node op="GlobalAveragePool" inputs="layer4" outputs="pooled"/>
  <node op="Flatten" inputs="pooled" outputs="features"/>
  <parameter name="fc.weight" type="float32" shape="? 512"/>
  <parameter name="fc.bias" type="float32"/>
  <node op="Gemm" name="fc" inputs="features fc.weight fc.bias" outputs="logits" transB="1"/>
  <output name="logits"/>
</graph>
