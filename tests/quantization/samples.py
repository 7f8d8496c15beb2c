"""Float models, and seeded samples of what each is for, to calibrate on and to hold out."""

import wave
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from PIL import Image
from sklearn.datasets import load_digits, load_sample_images

Array = NDArray[Any]
Draw = Callable[[Path, int], Array]


def photos(shared: Path) -> list[Image.Image]:
    own = [Image.open(shared / "inputs" / name) for name in ("astronaut.png", "chelsea.png")]
    return [x.convert("RGB") for x in own] + [
        Image.fromarray(x) for x in load_sample_images().images
    ]


def crops(height: int, width: int, finish: Callable[[Array], Array]) -> Draw:
    """Random parts of four photographs, channels first, from pixels of 0 to 255."""

    def draw(shared: Path, count: int) -> Array:
        random, sources, parts = np.random.default_rng(0), photos(shared), []
        for index in range(count):
            photo = sources[index % len(sources)]
            size = np.array(photo.size) * random.uniform(0.3, 1)
            corner = random.uniform(0, np.array(photo.size) - size)
            part = photo.resize((width, height), box=(*corner, *(corner + size)))
            parts.append(np.asarray(part)[:, :: random.choice([-1, 1])].transpose(2, 0, 1))
        return finish(np.array(parts, np.float32)).astype(np.float32)

    return draw


def imagenet(pixels: Array) -> Array:
    mean, deviation = np.array([[123.675, 116.28, 103.53], [58.395, 57.12, 57.375]])[
        ..., None, None
    ]
    return np.asarray((pixels - mean) / deviation)


def digits(_: Path, count: int) -> Array:
    small = load_digits().images[:count].astype(np.float32) / 16
    large = [np.asarray(Image.fromarray(x).resize((20, 20))).clip(0, 1) for x in small]
    return np.pad(np.array(large), ((0, 0), (4, 4), (4, 4)))[:, None]


def observations(_: Path, count: int) -> Array:
    return np.random.default_rng(0).normal(size=(count, 48)).astype(np.float32)


def gestures(_: Path, count: int) -> Array:
    """Arcs that a fingertip draws, as 16 offsets from where it starts."""
    random = np.random.default_rng(0)
    turns = random.normal(0, 0.3, (count, 1)) * np.arange(16) + random.uniform(0, 7, (count, 1))
    steps = np.stack([np.cos(turns), np.sin(turns)], 2) * random.uniform(0, 0.03, (count, 1, 1))
    path = (steps + random.normal(0, 0.002, steps.shape)).cumsum(1)
    return np.asarray((path - path[:, :1]).reshape(count, 32), np.float32)


def spectra(shared: Path, count: int) -> Array:
    with wave.open(str(shared / "inputs" / "noisy_speech.wav")) as file:
        sound = np.frombuffer(file.readframes(file.getnframes()), np.int16) / 32768
    frames = np.lib.stride_tricks.sliding_window_view(sound, 512)[::256][:count]
    bins = np.fft.rfft(frames * np.hanning(513)[:512] ** 0.5)
    return np.stack([bins.real, bins.imag], 2)[:, :, None].astype(np.float32)


@dataclass
class Subject:
    draw: Draw
    calibration: int
    held_out: int
    output: str | None = None  # an inner tensor to end at
    # ONNX Runtime's quantiser fails on some biases, unless they stay in float or out of a Gemm.
    float_bias: bool = False
    unfused: bool = False
    states: dict[str, str] = field(default_factory=dict)


CACHES = {f"{name}_cache": f"{name}_cache_out" for name in ("conv", "tra", "inter")}
SUBJECTS = {
    "resnet18": Subject(crops(224, 224, imagenet), 100, 32),
    "mnist8": Subject(digits, 200, 400, unfused=True),
    "super_resolution": Subject(crops(224, 224, lambda x: x.mean(1, keepdims=True) / 255), 16, 8),
    "yunet": Subject(crops(320, 320, lambda x: x), 32, 128),  # few cells hold a face
    "yolox_nano": Subject(crops(416, 416, lambda x: x), 24, 12),
    "ocr_direction": Subject(crops(48, 192, lambda x: x / 127.5 - 1), 100, 100),
    "go1_policy": Subject(observations, 500, 500),
    "gesture_lstm": Subject(gestures, 500, 500, output="base_scores"),
    "gtcrn": Subject(spectra, 400, 200, float_bias=True, states=CACHES),
}


def export_resnet18(path: Path) -> None:
    import timm
    import torch

    network = timm.create_model("resnet18.a1_in1k", pretrained=True).eval()
    torch.onnx.export(network, (torch.zeros(1, 3, 224, 224),), path, external_data=False)


def write_float_model(name: str, shared: Path, shape: tuple[int, ...], path: Path) -> None:
    """With its input's shape pinned, and at an opset that has scales by channel."""
    if name == "resnet18":
        export_resnet18(path)
        return
    model = onnx.load(shared / "models" / name / "model.onnx")
    weights = {tensor.name for tensor in model.graph.initializer}
    inputs = [value for value in model.graph.input if value.name not in weights]
    for dimension, size in zip(inputs[0].type.tensor_type.shape.dim, shape, strict=True):
        dimension.dim_value = size
    del model.graph.input[:]
    model.graph.input.extend(inputs)
    model.ir_version = max(model.ir_version, 7)
    if output := SUBJECTS[name].output:
        extractor = onnx.utils.Extractor(onnx.shape_inference.infer_shapes(model))
        model = extractor.extract_model([inputs[0].name], [output])
    if next(x.version for x in model.opset_import if not x.domain) < 13:
        model = onnx.version_converter.convert_version(model, 13)
    onnx.save(model, path)
