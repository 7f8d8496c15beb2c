"""Compares the inner tensors of whole int8 models with the reference kernels', on seeded inputs.

Usage: inner_tensors.py INGOT WORK_FOLDER MODEL_FOLDER... Integers must be equal.
"""

import shutil
import sys
from pathlib import Path
from typing import Any

import numpy as np
from ai_edge_litert import schema_py_generated as schema
from case_files import Calls, verify
from flatmodel import Array, pack
from runtimes import micro, reference, write_case

CALLS = 100


def seeded_input(random: np.random.Generator, tensor: Any) -> Array:
    """Of any strength from faint to full, since strong noise saturates the later layers."""
    reach = int(2 ** random.uniform(1, 8))
    center = random.integers(-128, 128) if random.integers(2) else tensor.quantization.zeroPoint[0]
    values = center + random.integers(-reach, reach, tensor.shape)
    return np.asarray(values.clip(-128, 127), np.int8)


def differing(first: Calls, second: Calls) -> list[int]:
    """The positions of the outputs that differ in any call."""
    pairs = [list(zip(a, b, strict=True)) for a, b in zip(first, second, strict=True)]
    return [i for i in range(len(first[0])) if any((p[i][0] != p[i][1]).any() for p in pairs)]


def write_cases(work: Path, source: Path) -> list[Path]:
    """Every tensor as an output, and then only the last few, which leaves layers free to fuse."""
    model = schema.ModelT.InitFromPackedBuf((source / "model.tflite").read_bytes(), 0)
    graph, random = model.subgraphs[0], np.random.default_rng(1)
    calls = [[seeded_input(random, graph.tensors[i]) for i in graph.inputs] for _ in range(CALLS)]
    results = [index for operator in graph.operators for index in operator.outputs]
    results = [i for i in results if graph.tensors[i].type != schema.TensorType.RESOURCE]
    model.signatureDefs = model.metadata = None
    folders = []
    for name, graph.outputs in ("all", results), ("last", results[-3:]):
        packed = pack(model)
        expected = micro(packed, calls)
        others = differing(expected, reference(packed, calls))
        print(
            f"{source.name}: {len(graph.outputs)} tensors; LiteRT differs from TFLite Micro in",
            others,
        )
        folders.append(work / f"{source.name}-{name}")
        write_case(folders[-1], packed, calls, expected)
    return folders


def main(ingot: str, work: str, *sources: str) -> int:
    shutil.rmtree(work, ignore_errors=True)
    folders = [folder for source in sources for folder in write_cases(Path(work), Path(source))]
    sys.stdout.flush()
    return verify(ingot, folders)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
