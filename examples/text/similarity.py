"""How alike two sentences are in meaning, from -1 to 1, by MiniLM."""

import argparse

from building import build, run
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

NAME = "Xenova/all-MiniLM-L6-v2"

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("sentences", nargs=2)
sentences = parser.parse_args().sentences

model = hf_hub_download(NAME, "onnx/model.onnx")
build("similarity", minilm=[model, "--dim=sequence_length=1..256"])
tokenizer = Tokenizer.from_file(hf_hub_download(NAME, "tokenizer.json"))
tokenizer.no_padding()
tokenizer.enable_truncation(256)
first, second = (tokenizer.encode(sentence).ids for sentence in sentences)
print(*run("similarity", [len(first), *first, *second]))
