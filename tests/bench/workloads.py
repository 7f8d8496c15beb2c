"""The benchmark's models and their inputs, and how ingot compiles them."""

import argparse
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from ai_edge_litert.interpreter import Interpreter
from numpy.typing import NDArray

Array = NDArray[Any]

LARGE = [
    "resnet18",
    "resnet50",
    "mobilenet_v2",
    "mobilenet_v3_small",
    "efficientnet_b0",
    "squeezenet1_1",
    "shufflenet_v2_x1_0",
    "minilm",
]
SMALL = [
    "tiny_ad_float",
    "tiny_ic_float",
    "tiny_kws_hybrid",
    "tiny_vww_float",
    "tiny_ad_int8",
    "tiny_ic_int8",
    "tiny_kws_int8",
    "tiny_vww_int8",
    "yunet",
    "yolox_nano",
    "gtcrn",
    "silero_vad",
    "magika",
]


@dataclass
class Model:
    name: str
    group: str
    path: Path
    inputs: dict[str, Array]
    expected: list[Array]  # empty if the model has no stored outputs

    def is_setting(self, name: str) -> bool:
        """A lone integer, such as a sample rate, is compiled in as a constant."""
        return self.inputs[name].ndim == 0 and self.inputs[name].dtype.kind == "i"

    def arguments(self) -> list[str]:
        """The model on ingot's command line."""
        words = [str(self.path)]
        for name, value in self.inputs.items():
            if self.is_setting(name):
                words += ["--const", f"{name}={value}"]
            elif value.ndim:
                words += ["--shape", f"{name}={'x'.join(map(str, value.shape))}"]
        return words


def seeded_inputs(path: Path) -> dict[str, Array]:
    """Noise for floats; ones for a mask; otherwise token numbers."""
    generator = np.random.default_rng(0)
    inputs: dict[str, Array] = {}
    if path.suffix == ".xml":
        return inputs  # no peer reads it, and its shapes are its own
    if path.suffix == ".tflite":
        described = [(d["name"], d["shape"], d["dtype"]) for d in tflite_inputs(path)]
    else:
        described = [
            (
                value.name,
                [max(axis.dim_value, 1) for axis in value.type.tensor_type.shape.dim],
                onnx.helper.tensor_dtype_to_np_dtype(value.type.tensor_type.elem_type),
            )
            for value in onnx_inputs(path)
        ]
    for name, shape, dtype in described:
        if np.dtype(dtype).kind == "f":
            inputs[name] = generator.standard_normal(shape).astype(dtype)
        else:
            inputs[name] = generator.integers(1, 2 if "mask" in name else 100, shape).astype(dtype)
    return inputs


def tflite_inputs(path: Path) -> list[dict[str, Any]]:
    return list(Interpreter(str(path)).get_input_details())


def onnx_inputs(path: Path) -> list[onnx.ValueInfoProto]:
    graph = onnx.load(path, load_external_data=False).graph
    weights = {tensor.name for tensor in graph.initializer}
    return [value for value in graph.input if value.name not in weights]


def stored_tensors(folder: Path, prefix: str) -> list[Array]:
    count = len(list(folder.glob(f"{prefix}_*.npy")))
    return [np.load(folder / f"{prefix}_{k}.npy") for k in range(count)]


def load(path: Path, group: str) -> Model:
    """From a model file, or from a case folder with .npy data."""
    if not path.is_dir():
        return Model(path.stem, group, path, seeded_inputs(path), [])
    file, data = next(path.glob("model.*")), path / "test_data_set_0"
    if file.suffix == ".tflite":
        names = [detail["name"] for detail in tflite_inputs(file)]
    else:
        names = [value.name for value in onnx_inputs(file)]
    inputs = dict(zip(names, stored_tensors(data, "input"), strict=True))
    return Model(path.name, group, file, inputs, stored_tensors(data, "output"))


def command_line(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("models", nargs="*", help="names from the benchmark, or paths; default all")
    parser.add_argument("--ingot", default="build/ingot")
    parser.add_argument("--large", type=Path, default=Path("build/bench/models"))
    parser.add_argument("--small", type=Path, default=Path("../shared/models"))
    parser.add_argument("--work", type=Path, default=Path("build/bench"))
    return parser


def chosen_models(options: argparse.Namespace) -> list[Model]:
    known = {name: (options.large / f"{name}.onnx", "large") for name in LARGE}
    known |= {name: (options.small / name, "small") for name in SMALL}
    models = []
    for name in options.models or known:
        path, group = known.get(name, (Path(name), "other"))
        if path.exists():
            models.append(load(path, group))
        elif options.models:
            raise SystemExit(f"{path} does not exist")
        else:
            print(f"skipped {name}: {path} does not exist")
    return models


def print_row(cells: list[str]) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def print_heads(heads: list[str]) -> None:
    print_row(heads)
    print_row(["---"] * len(heads))


def run(*command: str | Path) -> str:
    """A command's output. Its errors are shown only if it fails."""
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    if result.returncode:
        raise SystemExit(f"{' '.join(map(str, command))} failed:\n{result.stderr}")
    return result.stdout
