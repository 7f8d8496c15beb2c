"""Makes case folders with QONNX's executor, NNCF and ONNX Runtime. Usage: FOLDER [PREFIX...]"""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import onnxruntime
import peer
from case_files import Array, write_calls
from onnx import helper, numpy_helper
from qonnx.core.modelwrapper import ModelWrapper
from qonnx.core.onnx_exec import execute_onnx
from qonnx.transformation.infer_shapes import InferShapes

GENERAL = "qonnx.custom_op.general"
SHAPE = (1, 2, 4, 4)
random = np.random.default_rng(0)


def quantized(
    op: str, operands: list[Any], attributes: dict[str, Any], folder: Path, version: int = 1
) -> None:
    """The inputs are eighths, so that many fall on ties."""
    names = [f"c{position}" for position in range(len(operands))]
    graph = helper.make_graph(
        [helper.make_node(op, ["x", *names], ["y"], domain=GENERAL, **attributes)],
        op,
        [helper.make_tensor_value_info("x", onnx.TensorProto.FLOAT, SHAPE)],
        [helper.make_tensor_value_info("y", onnx.TensorProto.FLOAT, None)],
        [
            numpy_helper.from_array(np.array(values, "f"), name)
            for name, values in zip(names, operands, strict=True)
        ],
    )
    opsets = [helper.make_opsetid("", 13), helper.make_opsetid(GENERAL, version)]
    model = ModelWrapper(helper.make_model(graph, opset_imports=opsets)).transform(InferShapes())
    step = 1 if op == "QuantAvgPool2d" else 0.125
    calls = [[(random.integers(-30, 30, SHAPE) * step).astype("f")] for _ in range(8)]
    write_calls(folder, calls, [[execute_onnx(model, {"x": x})["y"]] for (x,) in calls])
    model.save(str(folder / "model.onnx"))


BY_CHANNEL = [[[0.25]], [[0.5]]]
SMALL_FLOAT = {"has_inf": 0, "has_nan": 1, "has_subnormal": 1}
QONNX: dict[str, tuple[str, list[Any], dict[str, Any]]] = {
    mode.lower(): ("Quant", [BY_CHANNEL, 1, 4], {"signed": 1, "narrow": 1, "rounding_mode": mode})
    for mode in ("ROUND", "CEIL", "FLOOR", "UP", "DOWN", "HALF_UP", "HALF_DOWN")
} | {
    "unsigned": ("IntQuant", [0.25, 2, 3], {"signed": 0, "narrow": 0}),
    "unsigned_narrow": ("Quant", [0.25, 0, 2], {"signed": 0, "narrow": 1}),
    "one_bit": ("Quant", [0.5, 0, 1], {"signed": 1, "narrow": 0}),
    "bipolar": ("BipolarQuant", [BY_CHANNEL], {}),
    "trunc": ("Trunc", [0.125, 1, 8, 6], {"rounding_mode": "FLOOR"}),
    "float": ("FloatQuant", [0.5, 2, 1, 1, 4], SMALL_FLOAT | {"saturation": 1}),
    "float_nan": ("FloatQuant", [0.5, 2, 2, 1, 6], SMALL_FLOAT | {"saturation": 0}),
    "thresholds": (
        "MultiThreshold",
        [[[-1, 0, 1], [0.5, 1, 2]]],
        {"out_dtype": "INT4", "out_scale": 2.0, "out_bias": -1.0},
    ),
    "thresholds_last": (
        "MultiThreshold",
        [[[-1], [0], [1], [2]]],
        {"out_dtype": "UINT2", "data_layout": "NHWC"},
    ),
    "pool": ("QuantAvgPool2d", [], {"stride": 2, "kernel": 2, "ibits": 6, "obits": 6, "signed": 1}),
}


def compressed(mode: str, folder: Path) -> None:
    import nncf  # after `peer`, which turns its usage reporting off
    from openvino import opset13 as layers

    x = layers.parameter([2, 32], np.float32)
    weights = layers.constant(random.normal(size=(8, 32)).astype("f"))
    model = peer.ov.Model([layers.matmul(x, weights, False, True)], [x])
    kind = getattr(nncf.CompressWeightsMode, mode)
    model = nncf.compress_weights(model, mode=kind, group_size=16, all_layers=True)
    peer.record(folder, model, [[random.normal(size=(2, 32)).astype("f")]])


def two_bits(folder: Path) -> None:
    from openvino import opset13 as layers

    stored = peer.ov.Tensor(peer.ov.Type.u2, [3, 5])
    stored.data.view(np.uint8)[:] = random.integers(0, 256, 4)
    x = layers.parameter([3, 5], np.float32)
    y = layers.multiply(x, layers.convert(peer.ov.op.Constant(stored), np.float32))
    peer.record(folder, peer.ov.Model([y], [x]), [[random.normal(size=(3, 5)).astype("f")]])


def collected(steps: int, folder: Path) -> None:
    """A loop that reads one sequence and appends to two, one of which does not start empty."""
    model = onnx.parser.parse_model(f"""
        <ir_version: 10, opset_import: ["": 21]>
        collected (float[{steps}, 2] x, float[2] h0) => (float[] a, float[] b, float[] c)
            <int64 n = {{{steps}}}, bool yes = {{1}}, int64 last = {{-2}}> {{
            rows = SplitToSequence <keepdims = 0> (x)
            none = SequenceEmpty ()
            one = SequenceConstruct (h0)
            pairs, h, all = Loop (n, yes, none, h0, one) <body = step (
                int64 i, bool on, seq(float[]) p, float[2] old, seq(float[]) q
            ) => (bool more, seq(float[]) p2, float[2] new, seq(float[]) q1) {{
                more = Identity (on)
                row = SequenceAt (rows, i)
                sum = Add (old, row)
                new = Tanh (sum)
                p1 = SequenceInsert (p, sum)
                p2 = SequenceInsert (p1, old)
                q1 = SequenceInsert (q, new)
            }}>
            a = ConcatFromSequence <axis = 1, new_axis = 1> (pairs)
            b = ConcatFromSequence <axis = 0> (all)
            c = SequenceAt (pairs, last)
        }}""")
    inputs: list[Array] = [random.normal(size=size).astype("f") for size in ((steps, 2), 2)]
    session = onnxruntime.InferenceSession(model.SerializeToString())
    write_calls(folder, [inputs], [session.run(None, {"x": inputs[0], "h0": inputs[1]})])
    onnx.save(model, folder / "model.onnx")


CASES: dict[str, Callable[[Path], None]] = {
    f"qonnx_{name}": partial(quantized, *recipe) for name, recipe in QONNX.items()
}
CASES["qonnx_trunc_2"] = partial(
    quantized, "Trunc", [0.125, 2, 8, 0.5, 3], {"rounding_mode": "ROUND", "narrow": 1}, version=2
)
CASES |= {f"weights_{mode.lower()}": partial(compressed, mode) for mode in ("NF4", "INT4_ASYM")}
CASES |= {"weights_u2": two_bits}
CASES |= {f"sequences_{steps}": partial(collected, steps) for steps in (3, 10000)}

if __name__ == "__main__":
    for name, make in CASES.items():
        if name.startswith(tuple(sys.argv[2:]) or ""):
            make(Path(sys.argv[1]) / name)
