"""Compares `--match` with each runtime: on whole models, or without any on generated ones.

Usage: against_each.py INGOT WORK_FOLDER [MODEL_FOLDER...]. Integers must be equal.
"""

import os
import pickle
import shutil
import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import against_litert
import cases_rounding
import numpy as np
from ai_edge_litert import schema_py_generated as schema
from case_files import Array, Calls
from cases_layers import with_tame_factor
from flatmodel import encode, pack
from runtimes import Peer, micro, reference, write_case

PEERS = {"tflite-micro": micro, "litert": reference}
CALLS = 20

# Where a runtime misreads memory: TFLite Micro takes the shape of SHAPE's result from the file, and
# LiteRT reads an SVDF's 8-bit state and time weights as 16-bit ones.
FAULTS = {"tflite-micro": ("shape-",), "litert": ("svdf-int8-1",)}


def attempt(peer: Peer, model: bytes, calls: Calls, log: Path) -> Calls | None:
    """In a process of its own, since a runtime may abort on what it lacks."""
    reader, writer = os.pipe()
    child = os.fork()
    if child == 0:
        try:
            os.dup2(os.open(log, os.O_WRONLY | os.O_CREAT | os.O_APPEND, 0o644), 2)
            with os.fdopen(writer, "wb") as pipe:
                pickle.dump(peer(model, calls), pipe)
        finally:
            os._exit(0)
    os.close(writer)
    with os.fdopen(reader, "rb") as pipe:
        answer = pipe.read()
    os.waitpid(child, 0)
    return pickle.loads(answer) if answer else None


def operators() -> Iterator[tuple[str, bytes, Calls]]:
    for _, case, calls in against_litert.all_cases((*against_litert.MODULES, cases_rounding)):
        if not all(tensor.type.startswith("float") for tensor in case.subgraphs[0].outputs):
            yield case.name, encode(case.subgraphs), calls


def seeded_input(random: np.random.Generator, tensor: Any) -> Array:
    """Of any strength from faint to full, since strong noise saturates the later layers."""
    kind = {code: name.lower() for name, code in vars(schema.TensorType).items()}[tensor.type]
    limits = np.iinfo(kind)
    reach = int(2 ** random.uniform(1, limits.bits))
    anywhere = random.integers(limits.min, limits.max + 1)
    center = anywhere if random.integers(2) else tensor.quantization.zeroPoint[0]
    values = center + random.integers(-reach, reach, tensor.shape)
    return np.asarray(values.clip(limits.min, limits.max), kind)


def whole_model(source: Path) -> Iterator[tuple[str, bytes, Calls]]:
    """With every tensor as an output, and as it is, which leaves layers free to fuse."""
    model = schema.ModelT.InitFromPackedBuf((source / "model.tflite").read_bytes(), 0)
    graph, random = model.subgraphs[0], np.random.default_rng(1)
    calls = [[seeded_input(random, graph.tensors[i]) for i in graph.inputs] for _ in range(CALLS)]
    results = [index for operator in graph.operators for index in operator.outputs]
    results = [i for i in results if graph.tensors[i].type != schema.TensorType.RESOURCE]
    model.signatureDefs = model.metadata = None
    yield f"{source.name}-whole", pack(model), calls
    graph.outputs = results
    yield f"{source.name}-inner", pack(model), calls


def main(ingot: str, work: str, *sources: str) -> int:
    shutil.rmtree(work, ignore_errors=True)
    Path(work).mkdir(parents=True)
    cases = [case for source in sources for case in whole_model(Path(source))] or list(operators())
    status = 0
    for runtime, peer in PEERS.items():
        folders = []
        for name, model, calls in cases:
            is_sound = not name.startswith(FAULTS[runtime])
            judge = partial(with_tame_factor, peer) if name.startswith("beyond_") else peer
            expected = is_sound and attempt(judge, model, calls, Path(work, "refusals.log"))
            if expected:
                folders.append(Path(work, runtime, name))
                write_case(folders[-1], model, calls, expected)
        print(f"{runtime} runs {len(folders)} of {len(cases)} cases", flush=True)
        command = [ingot, "verify", "--match", runtime, *map(str, folders)]
        status |= subprocess.run(command, check=False).returncode
    return status


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
