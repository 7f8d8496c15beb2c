"""Runs a .tflite file on LiteRT or on TFLite Micro, call after call."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from ai_edge_litert import schema_py_generated as schema
from ai_edge_litert.interpreter import Interpreter, OpResolverType
from case_files import Calls, write_calls
from flatmodel import pack
from tflite_micro.python.tflite_micro import runtime

Peer = Callable[[bytes, Calls], Calls]


def litert(model: bytes, calls: Calls, kernels: Any) -> Calls:
    interpreter = Interpreter(model_content=model, experimental_op_resolver_type=kernels)
    interpreter.allocate_tensors()
    results = []
    for inputs in calls:
        for detail, values in zip(interpreter.get_input_details(), inputs, strict=True):
            interpreter.set_tensor(detail["index"], values)
        interpreter.invoke()
        results.append(
            [interpreter.get_tensor(d["index"]) for d in interpreter.get_output_details()]
        )
    return results


def reference(model: bytes, calls: Calls) -> Calls:
    return litert(model, calls, OpResolverType.BUILTIN_REF)


def optimized(model: bytes, calls: Calls) -> Calls:
    return litert(model, calls, OpResolverType.BUILTIN_WITHOUT_DEFAULT_DELEGATES)


def delegated(model: bytes, calls: Calls) -> Calls:
    """XNNPACK has MediaPipe's custom layers."""
    return litert(model, calls, OpResolverType.AUTO)


def micro(model: bytes, calls: Calls) -> Calls:
    outputs = schema.Model.GetRootAs(model).Subgraphs(0).OutputsLength()
    interpreter, results = runtime.Interpreter.from_bytes(model, arena_size=1 << 22), []
    for inputs in calls:
        for position, values in enumerate(inputs):
            interpreter.set_input(values, position)
        interpreter.invoke()
        results.append([np.array(interpreter.get_output(i)) for i in range(outputs)])
    return results


def micro_as_int8(model: bytes, calls: Calls) -> Calls:
    """TFLite Micro has no uint8, but computes the same with all values 128 lower."""
    signed = schema.ModelT.InitFromPackedBuf(model, 0)
    for tensor in signed.subgraphs[0].tensors:
        if tensor.type == schema.TensorType.UINT8:
            tensor.type = schema.TensorType.INT8
            tensor.quantization.zeroPoint = tensor.quantization.zeroPoint - 128
            if tensor.buffer:
                signed.buffers[tensor.buffer].data = signed.buffers[tensor.buffer].data ^ 128
    lowered = [[(x ^ 128).view(np.int8) for x in inputs] for inputs in calls]
    return [[y.view(np.uint8) ^ 128 for y in outputs] for outputs in micro(pack(signed), lowered)]


def micro_if(wanted: bool) -> Peer:
    """For what LiteRT lacks, or rounds in another way. docs/tflite.md lists both."""
    return micro if wanted else reference


def write_case(folder: Path, model: bytes, inputs: Calls, outputs: Calls) -> None:
    write_calls(folder, inputs, outputs)
    (folder / "model.tflite").write_bytes(model)
