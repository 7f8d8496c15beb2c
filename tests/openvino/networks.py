"""Converts PyTorch networks with OpenVINO, and compares ingot with OpenVINO on the IR.

Usage: networks.py INGOT WORK_FOLDER [NAME...]. ResNet-18 and MiniLM have their published weights,
from Hugging Face. The others are narrow, with seeded weights.
"""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import timm
import torch
import torchvision
import transformers
from case_files import verify
from peer import ov, record
from torch import nn

Network = tuple[Any, list[torch.Tensor]]


class Function(nn.Module):
    def __init__(self, forward: Callable[..., Any], *modules: Any) -> None:
        super().__init__()
        self.function, self.parts = forward, nn.ModuleList(modules)

    def forward(self, *inputs: torch.Tensor) -> Any:
        return self.function(*inputs)


def seeing(model: Any, size: int = 64) -> Network:
    """With the statistics that BatchNorm starts with, the signal dies and any result agrees."""
    for layer in model.modules():
        if isinstance(layer, nn.BatchNorm2d):
            layer.momentum = 1.0
    with torch.no_grad():
        model.train()(torch.randn(8, 3, size, size))
    return model, [torch.randn(1, 3, size, size)]


def reading(model: Any, **settings: Any) -> Network:
    def forward(tokens: torch.Tensor, mask: torch.Tensor) -> Any:
        return model(input_ids=tokens, attention_mask=mask, **settings)[0]

    sentence = [torch.randint(3, 100, (1, 24)), (torch.arange(24) < 19).long()[None]]
    return Function(forward, model), sentence


def small(kind: str, **settings: Any) -> Any:
    sizes = {"hidden_size": 32, "num_attention_heads": 4, "num_hidden_layers": 2, "vocab_size": 100}
    config = transformers.AutoConfig.for_model(kind, initializer_range=0.2, **sizes, **settings)
    return transformers.AutoModel.from_config(config)


def segmenter() -> Network:
    stages = nn.Sequential(
        nn.ReflectionPad2d(1),
        nn.Conv2d(3, 8, 3, 2),
        nn.InstanceNorm2d(8, affine=True),
        nn.LeakyReLU(),
        nn.MaxPool2d(3, 2, ceil_mode=True),
        nn.ConvTranspose2d(8, 8, 3, 2, 1, 1),
        nn.GroupNorm(2, 8),
        nn.PixelShuffle(2),
        nn.Upsample(scale_factor=1.5, mode="bilinear"),
        nn.Upsample(scale_factor=2),
        nn.AdaptiveAvgPool2d(7),
    )
    return Function(lambda x: (stages(x), stages(x).argmax(1)), stages), [torch.randn(1, 3, 32, 32)]


def detector() -> Network:
    """A threshold and NMS in the graph, so that the number of results depends on the image."""
    head = nn.Conv2d(3, 7, 4, 4)

    def forward(image: torch.Tensor) -> Any:
        rows = head(image).flatten(2)[0].T
        scores, labels = rows[:, 4:].sigmoid().max(1)
        boxes = torch.cat([rows[:, :2], rows[:, :2] + rows[:, 2:4].exp()], 1)
        likely = scores > 0.6
        boxes, scores, labels = boxes[likely], scores[likely], labels[likely]
        kept = torchvision.ops.nms(boxes + 9 * labels[:, None], scores, 0.4)[:20]
        return boxes[kept], scores[kept], labels[kept]

    return Function(forward, head), [torch.randn(1, 3, 32, 32)]


def spectrogram() -> Network:
    def forward(x: torch.Tensor) -> Any:
        frames = torch.stft(x, 32, 8, window=torch.hann_window(32), return_complex=True)
        return frames.abs(), torch.fft.irfft(torch.fft.rfft(x)[:, :40])

    return Function(forward), [torch.randn(1, 128)]


NETWORKS: dict[str, Callable[[], Network]] = {
    "resnet18": lambda: (
        timm.create_model("resnet18.a1_in1k", pretrained=True),
        [torch.randn(1, 3, 224, 224)],
    ),
    "minilm": lambda: reading(
        transformers.AutoModel.from_pretrained("sentence-transformers/all-MiniLM-L6-v2")
    ),
    "mobilenet_v3": lambda: seeing(torchvision.models.mobilenet_v3_small(num_classes=10)),
    "shufflenet": lambda: seeing(torchvision.models.shufflenet_v2_x0_5(num_classes=10)),
    "convnext": lambda: seeing(timm.create_model("test_convnext")),
    "swin": lambda: seeing(torchvision.models.SwinTransformer([4, 4], 16, [2, 2], [2, 2], [4, 4])),
    "vit": lambda: seeing(timm.create_model("test_vit", img_size=64)),
    "segmenter": segmenter,
    "detector": detector,
    "spectrogram": spectrogram,
    "gpt2": lambda: reading(small("gpt2"), use_cache=False),
    "llama": lambda: reading(
        small("llama", intermediate_size=48, num_key_value_heads=2), use_cache=False
    ),
    "t5": lambda: reading(small("t5", d_ff=48, d_kv=8).encoder),
}


def convert(work: Path, name: str) -> Path:
    """As users do it: the weights are compressed to float16."""
    torch.manual_seed(0)
    model, inputs = NETWORKS[name]()
    converted = ov.convert_model(torch.export.export(model.eval(), tuple(inputs)))
    return record(work / name, converted, [[x.numpy() for x in inputs]], half=True)


def main(ingot: str, work: str, *names: str) -> int:
    return verify(ingot, [convert(Path(work), name) for name in names or NETWORKS])


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
