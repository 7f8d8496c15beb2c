"""Writes case folders with ONNX Runtime's results."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import numpy.typing as npt
import onnx
import onnxruntime
from onnx import helper
from onnxruntime.capi import onnxruntime_pybind11_state as errors

Array = npt.NDArray[Any]

# How ONNX Runtime says that it does not run a model.
REFUSALS = (
    errors.Fail,
    errors.InvalidArgument,
    errors.InvalidGraph,
    errors.NotImplemented,
    errors.RuntimeException,
)


def kind_of(attribute: onnx.defs.OpSchema.Attribute) -> str:
    """INT, FLOATS and so on."""
    return str(attribute.type).removeprefix("AttrType.")


def graph_of(
    nodes: Sequence[onnx.NodeProto],
    inputs: Mapping[str, Array],
    outputs: Sequence[str],
    constants: Sequence[onnx.TensorProto],
) -> onnx.GraphProto:
    declared = [
        helper.make_tensor_value_info(name, helper.np_dtype_to_tensor_dtype(x.dtype), x.shape)
        for name, x in inputs.items()
    ]
    results = [helper.make_empty_tensor_value_info(name) for name in outputs]
    return helper.make_graph(nodes, "case", declared, results, constants)


def model_of(graph: onnx.GraphProto, opset: int) -> onnx.ModelProto:
    return helper.make_model(graph, opset_imports=[helper.make_opsetid("", opset)], ir_version=10)


def open_session(model: onnx.ModelProto | Path) -> onnxruntime.InferenceSession:
    """Runs the operators as they stand: ONNX Runtime's own rewrites are off."""
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.intra_op_num_threads = 1
    options.log_severity_level = 4
    source = model if isinstance(model, Path) else model.SerializeToString()
    return onnxruntime.InferenceSession(source, options)


def run_onnx_runtime(model: onnx.ModelProto | Path, inputs: Mapping[str, Array]) -> list[Array]:
    return list(open_session(model).run(None, dict(inputs)))


def write_data_set(
    folder: Path, inputs: Mapping[str, Array], outputs: list[Array], number: int = 0
) -> None:
    data = folder / f"test_data_set_{number}"
    data.mkdir(parents=True, exist_ok=True)
    for kind, arrays in (("input", list(inputs.values())), ("output", outputs)):
        for position, values in enumerate(arrays):
            np.save(data / f"{kind}_{position}.npy", values)
