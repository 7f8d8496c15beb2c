"""Runs under qemu, and marks one warm call of each model's peer for block_counter.c.

The arguments come in pairs: a model, and an .npz file of its inputs in order.
"""

import ctypes
import os
import sys
from collections.abc import Callable
from typing import Any

import numpy as np

BEGIN, END = -1001, -1002
os.environ["ORT_DISABLE_TELEMETRY"] = "1"


def xnnpack(model: str, inputs: list[Any]) -> Callable[[], object]:
    from ai_edge_litert.interpreter import Interpreter

    interpreter = Interpreter(model, num_threads=1)
    interpreter.allocate_tensors()
    for detail, value in zip(interpreter.get_input_details(), inputs, strict=True):
        interpreter.set_tensor(detail["index"], value)
    return lambda: interpreter.invoke()


def onnx_runtime(model: str, inputs: list[Any]) -> Callable[[], object]:
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    settings = onnxruntime.SessionOptions()
    settings.intra_op_num_threads = 1
    settings.log_severity_level = 3
    session = onnxruntime.InferenceSession(model, settings, ["CPUExecutionProvider"])
    feed = {each.name: value for each, value in zip(session.get_inputs(), inputs, strict=True)}
    names = [each.name for each in session.get_outputs()]
    return lambda: session.run(names, feed)


def main() -> None:
    close = ctypes.CDLL(None).close
    for model, stored in zip(sys.argv[1::2], sys.argv[2::2], strict=True):
        inputs = list(np.load(stored).values())
        call = (xnnpack if model.endswith(".tflite") else onnx_runtime)(model, inputs)
        call()
        close(BEGIN)
        call()
        close(END)


if __name__ == "__main__":
    main()
