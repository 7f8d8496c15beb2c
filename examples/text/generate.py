"""Asks SmolLM2-135M-Instruct a question."""

import argparse

from building import build, export, run
from tokenizers import Tokenizer

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("question")
parser.add_argument("--tokens", type=int, default=200, help="the longest answer")
given = parser.parse_args()

NAME = "HuggingFaceTB/SmolLM2-135M-Instruct"
folder = export(NAME, "text-generation-with-past", "smollm2-optimum")
build(
    "generate",
    smollm=[
        folder / "model.onnx",
        "--state=past_key_values.*=present.*",
        "--dim=sequence_length=1..64",
        "--dim=past_sequence_length=0..2048",
    ],
)
tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
prompt = f"<|im_start|>user\n{given.question}<|im_end|>\n<|im_start|>assistant\n"
numbers = [given.tokens, tokenizer.get_vocab()["<|im_end|>"], *tokenizer.encode(prompt).ids]
print(tokenizer.decode([int(word) for word in run("generate", numbers)]))
