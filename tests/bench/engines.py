"""ingot and its peers behind one interface. Inputs are bound once: a call only runs the model."""

# ruff: noqa: E402

import argparse
import ctypes
import functools
import hashlib
import os
import re
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

# Before the runtimes load: neither may report usage.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]

import flatbuffers
import numpy as np
import onnx
import onnxruntime
import openvino
from ai_edge_litert import schema_py_generated as schema
from ai_edge_litert.interpreter import Interpreter
from workloads import Array, Model, run


@dataclass
class Engine:
    repeat: Callable[[int], object]
    outputs: list[Array]

    def seconds(self, count: int) -> float:
        """The mean time of a call in a burst of `count`."""
        start = time.perf_counter()
        self.repeat(count)
        return (time.perf_counter() - start) / count


def looping(call: Callable[[], object]) -> Callable[[int], None]:
    def repeat(count: int) -> None:
        for _ in range(count):
            call()

    return repeat


def onnx_runtime(source: Path | bytes, inputs: dict[str, Array], threads: int) -> Engine:
    onnxruntime.disable_telemetry_events()
    settings = onnxruntime.SessionOptions()
    settings.intra_op_num_threads = threads
    settings.log_severity_level = 3
    session = onnxruntime.InferenceSession(source, settings, ["CPUExecutionProvider"])
    outputs = session.run(None, inputs)
    binding = session.io_binding()
    for name, value in inputs.items():
        binding.bind_cpu_input(name, value)
    for output, value in zip(session.get_outputs(), outputs, strict=True):
        binding.bind_ortvalue_output(output.name, onnxruntime.OrtValue.ortvalue_from_numpy(value))
    return Engine(looping(lambda: session.run_with_iobinding(binding)), outputs)


def xnnpack(source: Path | bytes, inputs: dict[str, Array], threads: int) -> Engine:
    content = source if isinstance(source, bytes) else source.read_bytes()
    interpreter = Interpreter(model_content=content, num_threads=threads)
    interpreter.allocate_tensors()
    for detail, value in zip(interpreter.get_input_details(), inputs.values(), strict=True):
        interpreter.set_tensor(detail["index"], value)
    interpreter.invoke()
    outputs = [interpreter.get_tensor(d["index"]) for d in interpreter.get_output_details()]
    return Engine(looping(interpreter.invoke), outputs)


def open_vino(
    source: Path | bytes, inputs: dict[str, Array], threads: int, precision: str = "f32"
) -> Engine:
    core = openvino.Core()
    model = core.read_model(source)
    model.reshape({k: openvino.PartialShape(v.shape) for k, v in enumerate(inputs.values())})
    settings = {
        "INFERENCE_NUM_THREADS": threads,
        "INFERENCE_PRECISION_HINT": precision,
        "PERFORMANCE_HINT": "LATENCY",
        "ENABLE_CPU_PINNING": False,
    }
    request = core.compile_model(model, "CPU", settings).create_infer_request()
    outputs = list(request.infer(list(inputs.values())).values())
    # The wrapper's own infer() would convert arguments and results in Python on every call.
    infer = super(type(request), request).infer
    return Engine(looping(lambda: infer({}, True, False)), outputs)


def empty_onnx() -> bytes:
    x, y = (onnx.helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, [1]) for name in "xy")
    graph = onnx.helper.make_graph([onnx.helper.make_node("Abs", ["x"], ["y"])], "empty", [x], [y])
    opsets = [onnx.helper.make_opsetid("", 17)]
    return bytes(
        onnx.helper.make_model(graph, opset_imports=opsets, ir_version=8).SerializeToString()
    )


def empty_tflite() -> bytes:
    tensor, graph, model = schema.TensorT(), schema.SubGraphT(), schema.ModelT()
    tensor.shape, tensor.name = [1], "x"
    graph.tensors, graph.inputs, graph.outputs, graph.operators = [tensor], [0], [0], []
    model.version, model.subgraphs, model.operatorCodes = 3, [graph], []
    model.buffers = [schema.BufferT()]
    builder = flatbuffers.Builder()
    builder.Finish(model.Pack(builder), b"TFL3")
    return bytes(builder.Output())


Peer = Callable[[Path | bytes, dict[str, Array], int], Engine]


def idle(peer: Peer) -> Engine:
    """The peer with a model that does nothing: the cost of calling it from Python."""
    model = empty_tflite() if peer is xnnpack else empty_onnx()
    return peer(model, {"x": np.ones(1, np.float32)}, 1)


CALLER = """#include "model.h"
static model_state state;
static model_scratch scratch;
int repeat(int count, void **buffers) {{
    static int ready;
    int status = ready++ ? INGOT_OK : model_init(&state);
    while (status == INGOT_OK && count--)
        status = model_run(&state, &scratch, {buffers});
    return status;
}}
"""


def build(model: Model, options: argparse.Namespace, threads: int) -> Path:
    """The model as a shared library. The C compiler is skipped if nothing has changed."""
    folder: Path = options.work / f"{model.name}-{options.target}-{threads}"
    folder.mkdir(parents=True, exist_ok=True)
    source, caller, library = folder / "model.c", folder / "caller.c", folder / "model.so"
    settings = ["--target", options.target, "--threads", str(threads), "--weights=embed"]
    run(options.ingot, "compile", *model.arguments(), *settings, "-o", source)
    buffer_count = len(re.findall(r"PUT_\d+_COUNT", source.with_suffix(".h").read_text()))
    caller.write_text(
        CALLER.format(buffers=", ".join(f"buffers[{k}]" for k in range(buffer_count)))
    )
    command = [*options.cc.split(), "-shared", "-fPIC", *(["-fopenmp"] if threads > 1 else [])]
    digest = hashlib.sha256(str(command).encode() + source.read_bytes()).hexdigest()
    stamp = folder / "built"
    if not stamp.exists() or stamp.read_text() != digest:
        run(*command, f"-I{folder}", source, caller, "-lm", "-o", library)
        stamp.write_text(digest)
    return library.resolve()


def ingot(model: Model, options: argparse.Namespace, threads: int, like: list[Array]) -> Engine:
    """`like` gives the outputs' types and shapes."""
    inputs = [value for name, value in model.inputs.items() if not model.is_setting(name)]
    outputs = [np.zeros(value.shape, value.dtype) for value in like]
    arrays = [np.ascontiguousarray(value) for value in inputs] + outputs
    library = ctypes.CDLL(str(build(model, options, threads)))

    def repeat(count: int) -> None:
        buffers = (ctypes.c_void_p * len(arrays))(*(array.ctypes.data for array in arrays))
        if status := library.repeat(count, buffers):
            raise SystemExit(f"{model.name} returned status {status}")

    repeat(1)
    return Engine(repeat, outputs)


@functools.cache
def peak(target: str, cc: str, work: Path) -> tuple[Engine, int]:
    """A loop of nothing but multiply-accumulates, and how many a call does."""
    source, path = Path(__file__).with_name("peak.c"), work.resolve() / f"peak-{target}.so"
    header = source.parents[2] / "runtime" / "vector" / f"{target.replace('-', '_')}.h"
    run(*cc.split(), "-shared", "-fPIC", "-include", header, source, "-lm", "-o", path)
    library = ctypes.CDLL(str(path))
    return Engine(library.repeat, []), ctypes.c_int.in_dll(library, "macs").value
