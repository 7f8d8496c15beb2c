"""Writes MobileNetV2 1.0 at 224 pixels, with seeded weights, in ONNX Runtime's int8."""

import sys
import tempfile
from pathlib import Path

import numpy as np
import torch
import torchvision
from onnxruntime import quantization


class Pictures(quantization.CalibrationDataReader):  # type: ignore[misc]
    def __init__(self, pictures: torch.Tensor) -> None:
        self.left = list(pictures.numpy())

    def get_next(self) -> dict[str, np.ndarray] | None:
        return {"x": self.left.pop()[None]} if self.left else None


def main(path: str) -> None:
    torch.manual_seed(0)
    network = torchvision.models.mobilenet_v2()
    pictures = torch.randn(2, 3, 224, 224)
    # Without statistics of its own, an untrained network's activations fade to nothing.
    for module in network.modules():
        if isinstance(module, torch.nn.BatchNorm2d):
            module.momentum = 1.0
    with torch.no_grad():
        network(pictures)
    with tempfile.TemporaryDirectory() as folder:
        floats = Path(folder, "floats.onnx")
        torch.onnx.export(network.eval(), (pictures[:1],), floats, input_names=["x"], dynamo=False)
        quantization.quantize_static(floats, path, Pictures(pictures), per_channel=True)


if __name__ == "__main__":
    main(sys.argv[1])
