"""OpenVINO in float32 on one thread, with its usage reporting off."""

import sys
from pathlib import Path
from typing import Any

import numpy as np
from case_files import Array, Calls, write_calls

# Without this package, OpenVINO uses a stub that sends nothing.
sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]

import openvino  # noqa: E402

ov: Any = openvino
SETTINGS = {
    "INFERENCE_PRECISION_HINT": "f32",
    "EXECUTION_MODE_HINT": "ACCURACY",
    "LP_TRANSFORMS_MODE": False,  # or FakeQuantize is computed in integers
    "INFERENCE_NUM_THREADS": 1,
}
core = ov.Core()


def run(path: Path, calls: Calls) -> Calls:
    request = core.compile_model(path, "CPU", SETTINGS).create_infer_request()
    return [[np.array(y) for y in request.infer(inputs).values()] for inputs in calls]


def record(folder: Path, model: Any, calls: Calls, half: bool = False) -> Path:
    """A case folder with the model as IR. `half` compresses the weights, as the converter does."""
    folder.mkdir(parents=True, exist_ok=True)
    ov.save_model(model, folder / "model.xml", compress_to_fp16=half)
    write_calls(folder, calls, run(folder / "model.xml", calls))
    return folder


def seeded(random: np.random.Generator, model: Any, low: float, high: float) -> list[Array]:
    """An open dimension is 1."""
    arrays = []
    for port in model.inputs:
        shape = [size.get_length() if size.is_static else 1 for size in port.partial_shape]
        values = np.round(random.uniform(low, high, shape), 3)
        arrays.append(np.asarray(values, port.element_type.to_dtype()))
    return arrays
