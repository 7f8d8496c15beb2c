"""Times networks in float16 beside the same in float32, and prints a Markdown table.

ONNX Runtime's converter makes the float16 files, with float16 inputs and outputs. Both are built
with the C compiler, and then take turns.
"""

import argparse
from pathlib import Path

import engines
import numpy as np
import onnx
from bench import duration, race, timing_options
from onnxruntime.transformers.float16 import convert_float_to_float16
from workloads import Model, chosen_models, load, print_heads, print_row

# Of the largest output. It allows for weights that are rounded again once a scale is folded in.
TOLERANCE = 1e-2


def in_float16(model: Model, work: Path) -> Model:
    path = work / f"{model.name}_float16.onnx"
    if not path.exists():
        onnx.save(convert_float_to_float16(onnx.load(model.path), keep_io_types=False), path)
    return load(path, model.group)


def row(wide: Model, options: argparse.Namespace) -> list[str]:
    entrants, errors = {}, []
    for name, model in {"wide": wide, "narrow": in_float16(wide, options.work)}.items():
        expected = engines.onnx_runtime(model.path, model.inputs, 1).outputs
        entrants[name] = engines.ingot(model, options, options.threads, expected)
        for ours, theirs in zip(entrants[name].outputs, expected, strict=True):
            errors.append(np.abs(ours.astype(float) - theirs).max() / np.abs(theirs).max())
    if not all(error <= TOLERANCE for error in errors):
        raise SystemExit(f"{wide.name}: ingot's outputs are not ONNX Runtime's")
    seconds = race(entrants, options)
    ratio = seconds["narrow"] / seconds["wide"]
    return [wide.name, *map(duration, seconds.values()), f"{ratio:.2f}", f"{max(errors):.1e}"]


def main() -> None:
    options = timing_options(__doc__)
    print_heads(["model", "float32", "float16", "ratio", "error against ONNX Runtime"])
    for model in chosen_models(options):
        print_row(row(model, options))


if __name__ == "__main__":
    main()
