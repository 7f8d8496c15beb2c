"""Writes case folders of small, seeded decoders that take their past keys and values.

The outputs are ONNX Runtime's.
"""

import argparse
from pathlib import Path
from typing import Any

import torch
import transformers
from exports import Network, export
from families import LAYERS

WORDS, NEW, PAST, WIDTH = 200, 2, 7, 8


class Step(torch.nn.Module):
    """Gives the cache of a model's one layer as plain tensors."""

    def __init__(self, model: torch.nn.Module) -> None:
        super().__init__()
        self.model = model

    def forward(
        self, words: torch.Tensor, mask: torch.Tensor, keys: torch.Tensor, values: torch.Tensor
    ) -> tuple[torch.Tensor, ...]:
        cache = transformers.DynamicCache()
        cache.update(keys, values, 0)
        result = self.model(words, attention_mask=mask, past_key_values=cache, use_cache=True)
        layer = result.past_key_values.layers[0]
        return result.logits, layer.keys, layer.values


def decoder(kind: str, heads: int, **settings: Any) -> Network:
    configuration = transformers.AutoConfig.for_model(kind, vocab_size=WORDS, **settings)
    inputs = {
        "words": torch.randint(0, WORDS, (1, NEW)),
        "mask": (torch.arange(PAST + NEW) > 0).long()[None],
        "keys": torch.randn(1, heads, PAST, WIDTH),
        "values": torch.randn(1, heads, PAST, WIDTH),
    }
    return Step(transformers.AutoModelForCausalLM.from_config(configuration)), inputs


def gpt2() -> Network:
    return decoder("gpt2", 4, n_embd=4 * WIDTH, n_layer=1, n_head=4, initializer_range=0.2)


def qwen3() -> Network:
    return decoder("qwen3", 2, num_key_value_heads=2, head_dim=WIDTH, **LAYERS)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where the cases are kept")
    folder = parser.parse_args().folder
    export(folder, gpt2, "torchscript", 14)
    export(folder, qwen3, "torchscript", 17)
    export(folder, qwen3, "dynamo")


if __name__ == "__main__":
    main()
