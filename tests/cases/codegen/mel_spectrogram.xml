<!-- A mel bank is multiplied without its zeros, on either side. -->
<!-- after select: fourier_f32=1 banded_f32=2 matmul_f32=0 -->
<graph name="mel_spectrogram" opset="17">
  <input name="samples" type="float32" shape="1 2112 1"/>
  <input name="powers" type="float32" shape="2 257 3"/>
  <constant name="step" type="int64" shape="">160</constant>
  <constant name="length" type="int64" shape="">512</constant>
  <constant name="bins" type="int64" shape="">75</constant>
  <constant name="rate" type="int64" shape="">16000</constant>
  <constant name="low" type="float32" shape="">20</constant>
  <constant name="high" type="float32" shape="">7600</constant>
  <constant name="floor" type="float32" shape="">0.25</constant>
  <node op="HannWindow" inputs="length" outputs="window"/>
  <node op="STFT" inputs="samples step window" outputs="spectra"/>
  <node op="ReduceSumSquare" inputs="spectra" outputs="energy" axes="3" keepdims="0"/>
  <node op="MelWeightMatrix" inputs="bins length rate low high" outputs="bank"/>
  <node op="MatMul" inputs="energy bank" outputs="mels"/>
  <node op="Add" inputs="mels floor" outputs="y"/>
  <node op="Transpose" inputs="bank" outputs="filters"/>
  <node op="MatMul" inputs="filters powers" outputs="columns"/>
  <node op="Add" inputs="columns floor" outputs="z"/>
  <output name="y"/>
  <output name="z"/>
</graph>
