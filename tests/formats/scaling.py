"""Measures how the commands' cost grows with the model, and fails unless that is near linear.

usage: scaling.py INGOT [GRAPH...]      where a GRAPH is chain, wide, wide_elu or heavy
"""

import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import numpy as np
import onnx
from onnx import helper, numpy_helper

INGOT = str(Path(sys.argv[1]).resolve())
MOST_RATIO = 13
MEGABYTE = 1_000_000
WIDTH = 500  # so that a square float32 matrix is a megabyte
OUTPUTS = {"convert": ["-o", "out.xml"], "compile": ["-o", "out.c"]}

# A child's peak memory counts its parent's at the fork, so a fresh interpreter is the parent.
MEASURE = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
usage = resource.getrusage(resource.RUSAGE_CHILDREN)
print(usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024)
"""


def model(nodes: list[onnx.NodeProto], weights: list[onnx.TensorProto]) -> onnx.ModelProto:
    first = helper.make_tensor_value_info("t0", onnx.TensorProto.FLOAT, [1, WIDTH])
    last = helper.make_empty_tensor_value_info(nodes[-1].output[0])
    graph = helper.make_graph(nodes, "scaling", [first], [last], weights)
    return helper.make_model(graph, opset_imports=[helper.make_opsetid("", 21)])


def chain(count: int) -> onnx.ModelProto:
    ops = ("Tanh", "Softmax", "Exp", "Abs")
    return model([helper.make_node(ops[i % 4], [f"t{i}"], [f"t{i + 1}"]) for i in range(count)], [])


def wide(count: int) -> onnx.ModelProto:
    names = [f"t{i + 1}" for i in range(count)]
    nodes = [helper.make_node("Add", ["t0", f"c{name}"], [name]) for name in names]
    terms = [numpy_helper.from_array(np.array(i + 1, "f"), f"c{n}") for i, n in enumerate(names)]
    return model([*nodes, helper.make_node("Concat", names, ["y"], axis=0)], terms)


def wide_elu(count: int) -> onnx.ModelProto:
    """Each node lowers to several primitives, and gets a function of its own."""
    names = [f"t{i + 1}" for i in range(count)]
    nodes = [helper.make_node("Elu", ["t0"], [name], alpha=i + 1.0) for i, name in enumerate(names)]
    return model([*nodes, helper.make_node("Concat", names, ["y"], axis=0)], [])


def heavy(megabytes: int) -> onnx.ModelProto:
    random = np.random.default_rng(0)
    layers = range(megabytes)
    return model(
        [helper.make_node("MatMul", [f"t{i}", f"w{i}"], [f"t{i + 1}"]) for i in layers],
        [
            numpy_helper.from_array(random.random((WIDTH, WIDTH), "float32"), f"w{i}")
            for i in layers
        ],
    )


def cost(folder: Path, *arguments: str) -> tuple[float, float]:
    """Processor seconds and peak bytes: the least of three runs."""
    command = [sys.executable, "-c", MEASURE, INGOT, *arguments]
    runs = [subprocess.check_output(command, cwd=folder).split() for _ in range(3)]
    return min(float(run[0]) for run in runs), min(float(run[1]) for run in runs)


def measure(folder: Path, make: Callable[[int], onnx.ModelProto], size: int) -> bool:
    for name, count in (("small", size), ("large", 10 * size)):
        onnx.save(make(count), folder / f"{name}.onnx")
        convert = [INGOT, "convert", f"{name}.onnx", "-o", f"{name}.xml"]
        subprocess.run(convert, cwd=folder, check=True, stdout=subprocess.DEVNULL)
    allowed = (200 + (30 * size if make is heavy else 0)) * MEGABYTE
    passed = True
    for command, output in OUTPUTS.items():
        for form in ("onnx", "xml"):
            small, _ = cost(folder, command, f"small.{form}", *output)
            large, peak = cost(folder, command, f"large.{form}", *output)
            good = large <= MOST_RATIO * small and peak <= allowed
            passed &= good
            print(
                f"{'ok  ' if good else 'FAIL'} {command} {form} {make.__name__} {size} x10:",
                f"{small:.3f} s, {large:.3f} s ({large / small:.1f} times),",
                f"{peak / MEGABYTE:.0f} MB of {allowed // MEGABYTE}",
                flush=True,
            )
    return passed


results = []
for maker, smaller in ((chain, 2000), (wide, 2000), (wide_elu, 2000), (heavy, 50)):
    if sys.argv[2:] and maker.__name__ not in sys.argv[2:]:
        continue
    with tempfile.TemporaryDirectory() as temporary:
        results.append(measure(Path(temporary), maker, smaller))
sys.exit(not all(results))
