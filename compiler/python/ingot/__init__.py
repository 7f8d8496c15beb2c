"""Compiles neural networks to standalone C, or runs them in this process.

    model = ingot.load("net.onnx", dim={"N": 1})
    (scores,) = model(image)
    ingot.compile("net.onnx", "net.c", target="neon")

Options are the command's flags, with `_` for `-`.
"""

from ._library import VERSION as __version__
from ._library import Diagnostic, Error, ModelWarning
from ._model import Model, load
from ._results import Comparison, Info, LayerError, OutputError, Quantization, TensorInfo
from ._tools import check, compare, compile, info, quantize, verify

__all__ = [
    "Comparison",
    "Diagnostic",
    "Error",
    "Info",
    "LayerError",
    "Model",
    "ModelWarning",
    "OutputError",
    "Quantization",
    "TensorInfo",
    "__version__",
    "check",
    "compare",
    "compile",
    "info",
    "load",
    "quantize",
    "verify",
]
