"""Writes down up to 30 seconds of English speech, by Whisper-tiny."""

import argparse

import soundfile
from building import build, export, run
from tokenizers import Tokenizer
from transformers import WhisperFeatureExtractor

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("recording", help="at 16 kHz")
samples, rate = soundfile.read(parser.parse_args().recording, always_2d=True)
if rate != 16000 or len(samples) > 30 * rate:
    parser.error(f"the recording has {len(samples) / rate:.1f} s at {rate} Hz")

folder = export("openai/whisper-tiny", "automatic-speech-recognition-with-past", "whisper")
pins = ["--dim=encoder_sequence_length=1500", "--dim=decoder_sequence_length=1"]
kept = [f"--keep=present.{layer}.encoder.{part}" for layer in range(4) for part in ("key", "value")]
build(
    "transcribe",
    encoder=[folder / "encoder_model.onnx"],
    memory=[folder / "decoder_model.onnx", *pins, *kept],
    decoder=[
        folder / "decoder_with_past_model.onnx",
        *pins,
        "--state=past_key_values.*.decoder.*=present.*.decoder.*",
        "--dim=past_decoder_sequence_length=0..448",
    ],
)
extractor = WhisperFeatureExtractor.from_pretrained(folder)
features = extractor(samples.mean(axis=1), sampling_rate=rate).input_features[0]
tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
marks = ["endoftext", "startoftranscript", "en", "transcribe", "notimestamps"]
vocabulary = tokenizer.get_vocab()
numbers = [vocabulary[f"<|{mark}|>"] for mark in marks]
words = run("transcribe", numbers, features.astype("float32").tobytes())
print(tokenizer.decode([int(word) for word in words]).strip())
