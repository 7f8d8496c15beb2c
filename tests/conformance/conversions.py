"""Writes case folders of models after the tools that publishers run on an export.

Each case given goes through ONNX Runtime's dynamic quantiser, its graph optimiser and its
optimiser for transformers. The outputs are ONNX Runtime's for the converted file.
"""

import argparse
from collections.abc import Callable
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
from folders import open_session, run_onnx_runtime, write_data_set
from onnxruntime import quantization
from onnxruntime.transformers import optimizer


def quantized(source: Path, result: Path) -> None:
    """The weights have seven bits, since ONNX Runtime's AVX2 sums saturate with eight."""
    unsigned = quantization.QuantType.QUInt8
    quantization.quantize_dynamic(source, result, weight_type=unsigned, reduce_range=True)


def optimized(source: Path, result: Path) -> None:
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_EXTENDED
    options.optimized_model_filepath = str(result)
    onnxruntime.InferenceSession(source, options)


def fused(source: Path, result: Path) -> None:
    optimizer.optimize_model(onnx.load(source), opt_level=0).save_model_to_file(str(result))


CONVERSIONS: list[Callable[[Path, Path], None]] = [quantized, optimized, fused]


def convert(source: Path, case: Path, conversion: Callable[[Path, Path], None]) -> None:
    case.mkdir(parents=True, exist_ok=True)
    conversion(source / "model.onnx", case / "model.onnx")
    inputs = {
        port.name: np.load(source / f"test_data_set_0/input_{position}.npy")
        for position, port in enumerate(open_session(source / "model.onnx").get_inputs())
    }
    write_data_set(case, inputs, run_onnx_runtime(case / "model.onnx", inputs))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where the cases are written")
    parser.add_argument("cases", type=Path, nargs="+", help="the case folders to convert")
    arguments = parser.parse_args()
    for source in arguments.cases:
        for conversion in CONVERSIONS:
            convert(source, arguments.folder / f"{source.name}_{conversion.__name__}", conversion)


if __name__ == "__main__":
    main()
