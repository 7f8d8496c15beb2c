<graph name="ranged_frames">
  <!-- options: dim=samples=128..1500 -->
  <!-- after select: fourier_f32=1 banded_f32=1 -->
  <input name="signal" type="float32" shape="1 samples 1"/>
  <constant name="hop" type="int64" shape="">32</constant>
  <constant name="frame" type="int64" shape="">128</constant>
  <constant name="last" type="int64" shape="1">3</constant>
  <constant name="size" type="int64" shape="2">65 64</constant>
  <node op="ConstantOfShape" inputs="size" outputs="blank"/>
  <node op="EyeLike" inputs="blank" outputs="filters" k="-1"/>
  <node op="STFT" inputs="signal hop - frame" outputs="spectra"/>
  <node op="ReduceSumSquare" inputs="spectra last" outputs="powers" keepdims="0"/>
  <node op="MatMul" inputs="powers filters" outputs="y"/>
  <output name="y"/>
</graph>
