"""Writes case folders of small, seeded members of many model families.

The outputs are ONNX Runtime's. They go through the TorchScript exporter, whose graphs keep the
shape arithmetic, at the opsets that published files have.
"""

import argparse
from collections.abc import Callable
from pathlib import Path
from typing import Any

import timm
import torch
import torchvision
import transformers
from detectors import calibrated
from exports import Inputs, Network, export, sentence, wrapped
from torch import nn
from torch.nn import functional

LAYERS: dict[str, Any] = {
    "hidden_size": 32,
    "intermediate_size": 48,
    "num_hidden_layers": 1,
    "num_attention_heads": 4,
    "initializer_range": 0.2,
}


def transformer(kind: str, inputs: Inputs, **settings: Any) -> Network:
    configuration = transformers.AutoConfig.for_model(kind, **settings)
    return wrapped(transformers.AutoModel.from_config(configuration), inputs)


def picture(side: int) -> Inputs:
    return {"pixel_values": torch.randn(1, 3, side, side)}


def t5() -> Network:
    inputs = sentence() | {"decoder_input_ids": torch.randint(0, 99, (1, 7))}
    sizes = {"d_model": 32, "d_kv": 8, "d_ff": 48, "num_layers": 1, "num_heads": 4}
    return transformer("t5", inputs, use_cache=False, **sizes)


def llama() -> Network:
    return transformer("llama", sentence(), num_key_value_heads=2, use_cache=False, **LAYERS)


def deberta() -> Network:
    relative = {"relative_attention": True, "pos_att_type": ["p2c", "c2p"], "position_buckets": 8}
    return transformer("deberta-v2", sentence(), vocab_size=30000, **relative, **LAYERS)


def mpnet() -> Network:
    return transformer("mpnet", sentence(), **LAYERS)


def clip_text() -> Network:
    return transformer("clip_text_model", sentence(), eos_token_id=2, **LAYERS)


def wav2vec2() -> Network:
    inputs = {"input_values": torch.randn(1, 4000)}
    return transformer("wav2vec2", inputs, conv_dim=[16] * 7, **LAYERS)


def swin() -> Network:
    sizes = {"embed_dim": 16, "depths": [2, 2], "num_heads": [2, 4], "window_size": 4}
    return transformer("swin", picture(72), initializer_range=0.2, **sizes)


def dinov2() -> Network:
    return transformer("dinov2", picture(70), image_size=112, **LAYERS)


def segformer() -> Network:
    sizes = {"hidden_sizes": [8, 16, 20, 32], "depths": [1] * 4}
    return transformer("segformer", picture(64), initializer_range=0.2, **sizes)


def convnext() -> Network:
    model = timm.create_model("convnextv2_atto", depths=(1, 1, 1, 1), num_classes=10)
    return model, picture(64)


class Tagger(nn.Module):
    """Two bidirectional layers over packed sentences of different lengths."""

    def __init__(self) -> None:
        super().__init__()
        self.words, self.tags = nn.Embedding(100, 12), nn.Linear(20, 5)
        self.layers = nn.LSTM(12, 10, 2, batch_first=True, bidirectional=True)

    def forward(self, words: torch.Tensor, lengths: torch.Tensor) -> torch.Tensor:
        rnn = nn.utils.rnn
        packed = rnn.pack_padded_sequence(self.words(words), lengths, True, enforce_sorted=False)
        states, _ = rnn.pad_packed_sequence(self.layers(packed)[0], True)
        return functional.log_softmax(self.tags(states), -1)


def tagger() -> Network:
    return Tagger(), {"words": torch.randint(0, 100, (3, 9)), "lengths": torch.tensor([4, 9, 6])}


class UNet(nn.Module):
    """An odd size makes the way up pad and resize by computed amounts."""

    def __init__(self) -> None:
        super().__init__()
        self.first = nn.Sequential(nn.Conv2d(3, 8, 3, padding=1, padding_mode="reflect"), nn.Mish())
        self.down = nn.Sequential(
            nn.MaxPool2d(2), nn.Conv2d(8, 16, 3, 1, 2, 2), nn.GroupNorm(4, 16)
        )
        self.up, self.last = nn.ConvTranspose2d(16, 8, 2, 2), nn.Conv2d(32, 4, 1)

    def forward(self, image: torch.Tensor) -> torch.Tensor:
        skip = self.first(image)
        low = self.down(skip)
        up = self.up(low)
        up = functional.pad(up, [0, skip.shape[3] - up.shape[3], 0, skip.shape[2] - up.shape[2]])
        resized = functional.interpolate(low, skip.shape[2:], mode="bilinear", align_corners=True)
        return functional.pixel_shuffle(self.last(torch.cat([skip, up, resized], 1)), 2)


def unet() -> Network:
    return UNet(), picture(37)


def bert() -> Network:
    return transformer("bert", sentence(), attn_implementation="eager", **LAYERS)


def longformer() -> Network:
    return transformer("longformer", sentence(), attention_window=8, **LAYERS)


def deeplab() -> Network:
    build = torchvision.models.segmentation.deeplabv3_mobilenet_v3_large
    model = build(weights_backbone=None, num_classes=4)
    return calibrated(model, model, 96)


def shufflenet() -> Network:
    model = torchvision.models.shufflenet_v2_x0_5(num_classes=10)
    return calibrated(model, model, 64)


class Experts(nn.Module):
    """Each token goes to two of three experts, so the size of their batches depends on data."""

    def __init__(self) -> None:
        super().__init__()
        self.gate = nn.Linear(8, 3)
        self.experts = nn.ModuleList(nn.Sequential(nn.Linear(8, 8), nn.SiLU()) for _ in range(3))

    def forward(self, tokens: torch.Tensor) -> torch.Tensor:
        weights, chosen = self.gate(tokens).softmax(1).topk(2)
        result = torch.zeros_like(tokens)
        for number, expert in enumerate(self.experts):
            rows, slots = torch.where(chosen == number)
            shares = expert(tokens[rows]) * weights[rows, slots, None]
            result = result.scatter_add(0, rows[:, None].expand_as(shares), shares)
        return result


def experts() -> Network:
    return Experts(), {"tokens": torch.randn(7, 8)}


OPSETS: dict[Callable[[], Network], int] = {
    bert: 14,
    clip_text: 14,
    convnext: 17,
    deberta: 14,
    deeplab: 11,
    dinov2: 17,
    experts: 16,
    llama: 18,
    longformer: 14,
    mpnet: 14,
    segformer: 14,
    shufflenet: 7,
    swin: 14,
    t5: 14,
    tagger: 11,
    unet: 11,
    wav2vec2: 14,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where the cases are kept")
    folder = parser.parse_args().folder
    for network, opset in OPSETS.items():
        export(folder, network, "torchscript", opset)


if __name__ == "__main__":
    main()
