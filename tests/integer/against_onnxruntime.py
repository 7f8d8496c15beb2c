"""Compares the quantisation operators, and the inner tensors of whole models, with ONNX Runtime.

Usage: against_onnxruntime.py INGOT WORK_FOLDER MODELS_FOLDER. Every integer must be equal.
"""

import copy
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import onnxruntime
from numpy.typing import NDArray
from onnx import helper, numpy_helper

Array = NDArray[Any]
Feed = dict[str, Array]
MICROSOFT = "com.microsoft"
VARIANTS = 12
random = np.random.default_rng(1)


def codes(kind: Any, *shape: int) -> Array:
    limits = np.iinfo(kind)
    return np.asarray(random.integers(limits.min, limits.max + 1, shape), kind)


def scale(typical: float, *shape: int) -> Array:
    return np.asarray(typical * random.uniform(0.6, 1.6, shape), np.float32)


def operand(kind: Any, *shape: int) -> list[Array]:
    return [codes(kind, *shape), scale(0.02), codes(kind)]


def weights(kind: Any, channels: int, *shape: int) -> list[Array]:
    """Of 7 bits, since ONNX Runtime's own AVX2 kernels saturate on more."""
    values = codes(kind, *shape) // 2
    if random.integers(2):
        return [values, scale(0.01, channels), np.zeros(channels, kind)]
    return [values, scale(0.01), np.asarray(codes(kind) // 2)]


def result(kind: Any, typical: float) -> list[Array]:
    return [scale(typical), codes(kind)]


def bias(count: int) -> Array:
    return codes(np.int16, count).astype(np.int32)


Case = tuple[list[Array], dict[str, Any]]
WINDOW = {"pads": [1, 0, 2, 1], "strides": [2, 1], "group": 2}
OPERATORS: dict[str, Callable[[Any], Case]] = {
    "QLinearConv": lambda t: (
        operand(t, 2, 6, 9, 8) + weights(t, 10, 10, 3, 3, 3) + result(t, 0.2) + [bias(10)],
        WINDOW,
    ),
    "ConvInteger": lambda _: (
        [
            codes(np.uint8, 1, 6, 9, 8),
            codes(np.uint8, 4, 3, 3, 3),
            codes(np.uint8),
            codes(np.uint8),
        ],
        WINDOW,
    ),
    "QLinearMatMul": lambda t: (
        operand(t, 3, 20, 33) + weights(t, 19, 33, 19) + result(t, 0.2),
        {},
    ),
    "MatMulInteger": lambda t: (
        [codes(t, 2, 9, 33), codes(t, 33, 19) // 2, codes(t), codes(t, 19)],
        {},
    ),
    "DynamicQuantizeLinear": lambda _: ([random.normal(0.3, 2, (40, 50)).astype(np.float32)], {}),
    "QGemm": lambda t: (
        operand(t, 20, 33) + weights(t, 19, 19, 33) + [bias(19)] + result(t, 0.2),
        {"transB": 1, "alpha": 0.7},
    ),
    "QLinearAdd": lambda t: (operand(t, 90, 999) + operand(t, 90, 999) + result(t, 0.04), {}),
    "QLinearAdd broadcast": lambda t: (operand(t, 90, 1) + operand(t, 999) + result(t, 0.04), {}),
    "QLinearMul": lambda t: (operand(t, 90, 999) + operand(t, 90, 999) + result(t, 0.05), {}),
    "QLinearSigmoid": lambda t: (operand(t, 2000) + result(t, 0.004), {}),
    "QLinearLeakyRelu": lambda t: (operand(t, 2000) + result(t, 0.02), {"alpha": 0.1}),
    "QLinearSoftmax": lambda t: (
        operand(t, 50, 10) + [np.asarray(1 / 256, np.float32), np.asarray(np.iinfo(t).min, t)],
        {"opset": 13},
    ),
    "QLinearGlobalAveragePool": lambda t: (operand(t, 2, 99, 7, 7) + result(t, 0.02), {}),
    "QLinearAveragePool": lambda t: (
        operand(t, 1, 9, 15, 14) + result(t, 0.02),
        {"kernel_shape": [3, 2], "pads": [1, 0, 1, 1], "strides": [2, 1]},
    ),
    "QLinearConcat": lambda t: (
        result(t, 0.02) + operand(t, 9, 99) + operand(t, 9, 7),
        {"axis": 1},
    ),
    "QLinearWhere": lambda t: (
        [codes(t, 999) > 9] + operand(t, 999) + operand(t, 999) + result(t, 0.02),
        {},
    ),
    "MatMulIntegerToFloat": lambda t: (
        [codes(t, 9, 33), codes(t, 33, 7) // 2, scale(1), scale(1, 7), codes(t), codes(t, 7)],
        {},
    ),
    "DynamicQuantizeMatMul": lambda t: (
        [scale(1, 9, 33) - 1, codes(t, 33, 7) // 2, scale(1), codes(t), scale(9, 7)],
        {},
    ),
}


def session_for(model: onnx.ModelProto) -> Any:
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.intra_op_num_threads = 1
    options.log_severity_level = 3
    return onnxruntime.InferenceSession(model.SerializeToString(), options)


def with_fused_products(model: onnx.ModelProto) -> onnx.ModelProto:
    """Each product between DequantizeLinear and QuantizeLinear as one operator, summed exactly."""
    fused = copy.deepcopy(model)
    producers = {node.output[0]: node for node in fused.graph.node}
    for node in fused.graph.node:
        product = producers.get(node.input[0]) if node.op_type == "QuantizeLinear" else None
        if product and product.op_type in ("Conv", "MatMul"):
            x, w, *bias = (producers[name].input for name in product.input)
            node.op_type = "QLinear" + product.op_type
            node.input[:] = [*x, *w, *node.input[1:], *(each[0] for each in bias)]
            node.ClearField("attribute")
            node.attribute.extend(product.attribute)
    return fused


def write_case(folder: Path, model: onnx.ModelProto, feeds: list[Feed]) -> None:
    folder.mkdir(parents=True)
    onnx.save(model, folder / "model.onnx")
    session = session_for(with_fused_products(model))
    for number, feed in enumerate(feeds):
        data = folder / f"test_data_set_{number}"
        data.mkdir()
        for prefix, arrays in (("input", feed.values()), ("output", session.run(None, feed))):
            for index, array in enumerate(arrays):
                np.save(data / f"{prefix}_{index}.npy", array)


def describe(name: str, array: Array) -> onnx.ValueInfoProto:
    return helper.make_tensor_value_info(
        name, helper.np_dtype_to_tensor_dtype(array.dtype), array.shape
    )


def single_operator(operator: str, case: Case, run_time: bool) -> tuple[onnx.ModelProto, Feed]:
    """The largest operand is an input. With `run_time`, so are all the others."""
    arrays = {f"x{index}": array for index, array in enumerate(case[0])}
    first = next(name for name, array in arrays.items() if array.size > 1)
    feed = arrays if run_time else {first: arrays[first]}
    outputs = ["y", "scale", "zero"] if operator == "DynamicQuantizeLinear" else ["y"]
    domain = "" if onnx.defs.has(operator) else MICROSOFT
    graph = helper.make_graph(
        [helper.make_node(operator, list(arrays), outputs, domain=domain, **case[1])],
        operator,
        [describe(name, array) for name, array in feed.items()],
        [onnx.ValueInfoProto(name=name) for name in outputs],
        [numpy_helper.from_array(arrays[name], name) for name in arrays if name not in feed],
    )
    opsets = [helper.make_opsetid("", 19), helper.make_opsetid(MICROSOFT, 1)]
    return helper.make_model(graph, opset_imports=opsets, ir_version=9), feed


def operator_cases(work: Path) -> Iterator[Path]:
    for title, make in OPERATORS.items():
        for variant in range(VARIANTS):
            case = make((np.int8, np.uint8)[variant % 2])
            model, feed = single_operator(title.split()[0], case, variant % 3 == 2)
            folder = work / f"{title.replace(' ', '_')}_{variant}"
            write_case(folder, model, [feed])
            yield folder


def inner_tensor_case(work: Path, source: Path) -> Path:
    """Makes every quantised activation an output, and varies how far inputs are from saturating."""
    model = onnx.load(source / "model.onnx")
    known = {output.name for output in model.graph.output}
    for node in model.graph.node:
        if node.op_type.startswith(("QLinear", "QuantizeLinear")) and node.output[0] not in known:
            model.graph.output.append(onnx.ValueInfoProto(name=node.output[0]))
    stored = next((source / "test_data_set_0").glob("input_0.*"))
    sample = (
        np.load(stored)
        if stored.suffix == ".npy"
        else numpy_helper.to_array(onnx.load_tensor(stored))
    )
    name = model.graph.input[0].name
    feeds = [
        {name: random.normal(0, 0.01 * 1.5**step, sample.shape).astype(np.float32)}
        for step in range(20)
    ]
    write_case(work / source.name, model, feeds)
    return work / source.name


def main() -> int:
    ingot, work, models = sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3])
    onnxruntime.disable_telemetry_events()
    shutil.rmtree(work, ignore_errors=True)
    cases = list(operator_cases(work))
    for source in (models / "kws_qoperator", models / "kws_qdq"):
        if source.is_dir():
            cases.append(inner_tensor_case(work, source))
        else:
            print(f"skipped: {source} is absent")
    return subprocess.run(
        [ingot, "verify", *map(str, cases), *sys.argv[4:]], check=False
    ).returncode


if __name__ == "__main__":
    sys.exit(main())
