"""Stores a peer's results: as a case folder, or as the comments of an XML case."""

import subprocess
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Calls = list[list[Array]]


def write_calls(folder: Path, inputs: Calls, outputs: Calls) -> None:
    for kind, calls in ("input", inputs), ("output", outputs):
        for call, arrays in enumerate(calls):
            data = folder / f"test_data_set_{call}"
            data.mkdir(parents=True, exist_ok=True)
            for position, values in enumerate(arrays):
                np.save(data / f"{kind}_{position}.npy", np.asarray(values, order="C"))


def verify(ingot: str, folders: list[Path]) -> int:
    return subprocess.run([ingot, "verify", *folders], check=False).returncode


def comment(kind: str, name: str, values: Array) -> str:
    if values.dtype.kind == "f":
        words = [str(x) if kind == "input" else f"{x:.5g}" for x in values.flat]
    else:
        words = [str(int(x)) for x in values.flat]
    return f"  <!-- {kind} {name} [{' '.join(map(str, values.shape))}]: {' '.join(words)} -->\n"


def write_xml_case(ingot: str, model: Path, case: Path, inputs: Calls, outputs: Calls) -> None:
    """The model's inputs must be named x0, x1..., and its outputs y0, y1..."""
    case.parent.mkdir(parents=True, exist_ok=True)
    subprocess.run([ingot, "convert", model, "-o", case, "--record-format", "inline"], check=True)
    comments = []
    for given, wanted in zip(inputs, outputs, strict=True):
        comments += [comment("input", f"x{i}", x) for i, x in enumerate(given)]
        comments += [comment("output", f"y{i}", y) for i, y in enumerate(wanted)]
    graph, closing, _ = case.read_text().rpartition("</graph>")
    case.write_text(graph + "".join(comments) + closing + "\n")
