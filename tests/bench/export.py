"""Exports the benchmark's large networks to ONNX, unless they are already there.

ResNet-18 and MiniLM are pretrained. The others have seeded weights, with BatchNorm statistics
measured on noise so that activations keep a realistic size all the way through.
"""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

import timm
import torch
import torchvision
import transformers

Network = tuple[torch.nn.Module, dict[str, torch.Tensor]]
IMAGE = (1, 3, 224, 224)
TOKENS = (1, 128)


def resnet18() -> Network:
    return timm.create_model("resnet18.a1_in1k", pretrained=True), {"input": torch.randn(IMAGE)}


def seeded(name: str) -> Network:
    model = torchvision.models.get_model(name)
    for module in model.modules():
        if isinstance(module, torch.nn.BatchNorm2d):
            module.momentum = 1.0
    with torch.no_grad():
        model.train()(torch.randn(2, *IMAGE[1:]))
    return model, {"input": torch.randn(IMAGE)}


def minilm() -> Network:
    model = transformers.AutoModel.from_pretrained(
        "sentence-transformers/all-MiniLM-L6-v2", add_pooling_layer=False, return_dict=False
    )
    return model, {
        "input_ids": torch.randint(1000, 2000, TOKENS),
        "attention_mask": torch.ones(TOKENS, dtype=torch.int64),
    }


SEEDED = [
    "mobilenet_v2",
    "resnet50",
    "mobilenet_v3_small",
    "efficientnet_b0",
    "squeezenet1_1",
    "shufflenet_v2_x1_0",
]
NETWORKS: dict[str, Callable[[], Network]] = {
    "resnet18": resnet18,
    **{name: partial(seeded, name) for name in SEEDED},
    "minilm": minilm,
}


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, build in NETWORKS.items():
        path = folder / f"{name}.onnx"
        if path.exists():
            continue
        torch.manual_seed(0)
        model, inputs = build()
        unfinished = path.with_suffix(".part")
        torch.onnx.export(
            model.eval(),
            tuple(inputs.values()),
            unfinished,
            input_names=list(inputs),
            output_names=["output"],
            external_data=False,
            verbose=False,
        )
        unfinished.rename(path)
        print(f"exported {path}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
