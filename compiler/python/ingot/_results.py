"""What the library reports, copied out of its structs."""

import functools
import importlib
from dataclasses import dataclass
from typing import Any

import numpy as np

from ._library import library, misuse, text


@functools.cache
def dtype_of(type_name: str) -> np.dtype[Any]:
    """NumPy's own, or for the narrow types that of ml_dtypes, as in ONNX."""
    if type_name == "bool" or hasattr(np, type_name):
        return np.dtype(type_name)
    name = {"float4e2m1": "float4e2m1fn", "float8e8m0": "float8e8m0fnu"}.get(type_name, type_name)
    try:
        module = importlib.import_module("ml_dtypes")
    except ImportError:
        raise misuse(f"NumPy has no {type_name}; install ml_dtypes") from None
    scalar: type[np.generic] = getattr(module, name.replace("8e", "8_e").replace("4e", "4_e"))
    return np.dtype(scalar)


@dataclass(frozen=True)
class Quantization:
    """real = scale * (stored - zero point), for the tensor or for each index of `axis`."""

    scales: tuple[float, ...]
    zero_points: tuple[int, ...]
    axis: int


@dataclass(frozen=True)
class TensorInfo:
    name: str
    alias: str | None  # its name in a TFLite signature
    type: str
    shape: tuple[int, ...]  # the most, where it varies
    bounded: bool  # its shape varies
    quantization: Quantization | None

    @property
    def dtype(self) -> np.dtype[Any]:
        return dtype_of(self.type)


def tensor_info(raw: Any) -> TensorInfo:
    pairs, quantization = raw.quantization, None
    if pairs.count:
        scales, zeros = pairs.scales[: pairs.count], pairs.zero_points[: pairs.count]
        quantization = Quantization(tuple(scales), tuple(zeros), pairs.axis)
    type_name = library.ingot_type_name(raw.type).decode()
    shape = tuple(raw.shape[: raw.rank])
    name = text(raw.name) or ""
    return TensorInfo(name, text(raw.alias), type_name, shape, raw.bounded, quantization)


@dataclass(frozen=True)
class Info:
    name: str | None
    target: str | None
    inputs: list[TensorInfo]
    outputs: list[TensorInfo]
    states: list[TensorInfo]
    operators: dict[str | None, int]
    kernels: list[str | None]  # of the workloads, in order
    macs: int
    scratch_bytes: int
    state_bytes: int
    weight_bytes: int
    ram_bytes: int


def info_of(raw: Any) -> Info:
    return Info(
        text(raw.name),
        text(raw.target),
        [tensor_info(each) for each in raw.inputs[: raw.input_count]],
        [tensor_info(each) for each in raw.outputs[: raw.output_count]],
        [tensor_info(each) for each in raw.states[: raw.state_count]],
        {text(each.name): each.count for each in raw.operators[: raw.operator_count]},
        [text(each.kernel) for each in raw.workloads[: raw.workload_count]],
        raw.macs,
        raw.scratch_bytes,
        raw.state_bytes,
        raw.weight_bytes,
        raw.ram_bytes,
    )


@dataclass(frozen=True)
class OutputError:
    name: str | None
    sqnr_db: float
    top1_agreement: float
    reference_accuracy: float  # these two are NaN without the option `truth`
    accuracy: float


@dataclass(frozen=True)
class LayerError:
    name: str | None
    node: str | None
    sqnr_db: float
    added_noise: float


@dataclass(frozen=True)
class Comparison:
    samples: int
    outputs: list[OutputError]
    layers: list[LayerError]


def comparison_of(raw: Any) -> Comparison:
    outputs = [
        OutputError(text(o.name), o.sqnr_db, o.top1_agreement, o.reference_accuracy, o.accuracy)
        for o in raw.outputs[: raw.output_count]
    ]
    layers = [
        LayerError(text(layer.name), text(layer.node), layer.sqnr_db, layer.added_noise)
        for layer in raw.layers[: raw.layer_count]
    ]
    return Comparison(raw.samples, outputs, layers)
