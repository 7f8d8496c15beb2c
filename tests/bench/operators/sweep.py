"""Times each case of onnx.txt and tflite.txt beside its runtime, on one thread.

It fails if ingot takes over 1.5 times as long, if the results differ, or if the tables neither time
nor excuse an operator that ingot supports. ingot is called from a C loop. What the runtime takes
for an empty model is subtracted from its time, and a case too short to bear that is an error.
"""

import argparse
import ctypes
import fnmatch
import hashlib
import json
import os
import statistics
import sys
import time
from pathlib import Path
from typing import Any

import engines
import numpy as np
import onnx_models
import table
import tflite_models
from engines import Engine
from table import Case
from workloads import Array, print_heads, print_row, run

LIMIT = 1.5
BURST_SECONDS = 0.002
LEAST_OVERHEADS = 2  # that the runtime's own work must come to
FORMATS = {
    "onnx": (onnx_models.build, engines.onnx_runtime),
    "tflite": (tflite_models.build, engines.xnnpack),
}
OTHER_DOMAINS = ("ingot", "openvino")
# XNNPACK gives these indices in a form that only its own unpooling reads.
UNCOMPARED = ("tflite.MaxPoolingWithArgmax2D:float32", "y1")
DRAWS = ("random", "bernoulli", "multinomial")


def is_stale(stamp: Path, *parts: bytes) -> str | None:
    """The digest of the parts, unless the stamp has it."""
    digest = hashlib.sha256(b"".join(parts)).hexdigest()
    return None if stamp.exists() and stamp.read_text() == digest else digest


def compiled(case: Case, model: bytes, options: argparse.Namespace) -> tuple[Path, Any]:
    """A shared library, and what `info` says. Each step is skipped if nothing has changed."""
    folder: Path = options.work / case.name.replace("/", "-")
    folder.mkdir(exist_ok=True)
    file, source, info = folder / f"model.{case.format}", folder / "model.c", folder / "info.json"
    version = f"{os.stat(options.ingot).st_mtime_ns} {options.target}".encode()
    if digest := is_stale(folder / "compiled", model, version):
        file.write_bytes(model)
        arguments = [str(file), "--target", options.target, "--name", "model"]
        info.write_text(run(options.ingot, "info", *arguments, "--json"))
        run(options.ingot, "compile", *arguments, "-o", source)
        (folder / "compiled").write_text(digest)
    facts = json.loads(info.read_text())
    count = len(facts["inputs"]) + sum(1 + port["bounded"] for port in facts["outputs"])
    if digest := is_stale(folder / "built", source.read_bytes(), options.cc.encode()):
        buffers = ", ".join(f"buffers[{k}]" for k in range(count))
        (folder / "caller.c").write_text(engines.CALLER.format(buffers=buffers))
        flags = ["-shared", "-fPIC", "-include", options.work / "intrinsics.h"]
        run(*options.cc.split(), *flags, source, folder / "caller.c", "-lm", "-o", folder / "so")
        (folder / "built").write_text(digest)
    return (folder / "so").resolve(), facts


def precompile_intrinsics(options: argparse.Namespace) -> None:
    """Parsing them takes the C compiler longer than all else in a case."""
    header = options.work / "intrinsics.h"
    if digest := is_stale(options.work / "precompiled", options.cc.encode()):
        header.write_text("#ifdef __x86_64__\n#include <immintrin.h>\n#endif\n")
        run(*options.cc.split(), "-fPIC", header, "-o", f"{header}.gch")
        (options.work / "precompiled").write_text(digest)


def aligned(values: Array) -> Array:
    """A copy that starts a cache line, as the runtimes' own tensors do."""
    room = np.empty(values.nbytes + 64, np.uint8)
    start = -room.ctypes.data % 64
    copy = room[start : start + values.nbytes].view(values.dtype).reshape(values.shape)
    copy[...] = values
    return copy


def loaded(path: Path, facts: Any, inputs: dict[str, Array]) -> Engine:
    arrays, results = list(inputs.values()), []
    for port in facts["outputs"]:
        results.append((aligned(np.zeros(port["shape"], port["type"])), np.array(port["shape"])))
        arrays += results[-1][: 1 + port["bounded"]]
    library = ctypes.CDLL(str(path))
    buffers = (ctypes.c_void_p * len(arrays))(*(array.ctypes.data for array in arrays))

    def repeat(count: int, _: list[Array] = arrays) -> None:
        if status := library.repeat(count, buffers):
            raise SystemExit(f"it returned status {status}")

    repeat(1)
    return Engine(repeat, [y.ravel()[: int(np.prod(shape))] for y, shape in results])


def agrees(case: Case, ours: Array, theirs: Array, quantised: bool) -> bool:
    """Floats as in `ingot verify`. The runtimes' fast kernels round quantised and resized values
    their own way, by a step of 8 bits, and random numbers have only their spread in common."""
    if theirs.dtype == np.complex64:
        ours, theirs = ours.view(np.float32), theirs.view(np.float32)
    ours, theirs = ours.astype(float), theirs.ravel()
    if ours.size != theirs.size:
        return False
    if any(word in case.operator.lower() for word in DRAWS):
        found, wanted = ([x.mean(), x.std()] for x in (ours, theirs))
        return np.allclose(found, wanted, rtol=0, atol=0.1 * theirs.std())
    if theirs.dtype.kind == "f":
        return np.allclose(ours, theirs, 1e-3, 1e-4 * np.abs(theirs).max())
    return bool(np.abs(ours - theirs).max() <= quantised * 256 ** (theirs.itemsize - 1))


def burst(engine: Engine, count: int) -> float:
    """Processor time, which other programs disturb least."""
    engine.repeat(1)
    start = time.thread_time()
    engine.repeat(count)
    return (time.thread_time() - start) / count


def race(entrants: list[Engine], rounds: int) -> list[float]:
    """Each one's best burst. A result near the limit gets four times the turns."""
    counts = [int(BURST_SECONDS / max(burst(engine, 1), 1e-6)) + 1 for engine in entrants]
    best = [float("inf")] * len(entrants)
    for turn in range(4 * rounds):
        if turn == rounds and not 0.8 * LIMIT < best[0] / best[1] < 2 * LIMIT:
            break
        best = [min(b, burst(e, n)) for b, e, n in zip(best, entrants, counts, strict=True)]
    return best


def measure(case: Case, options: argparse.Namespace, seen: set[str]) -> list[float]:
    """ingot's seconds and the runtime's, if there are rounds to run."""
    build, runtime = FORMATS[case.format]
    model, inputs = build(case)
    inputs = {name: aligned(values) for name, values in inputs.items()}
    library, facts = compiled(case, model, options)
    seen.update(facts["operators"])
    ours, peer = loaded(library, facts, inputs), runtime(model, inputs, 1)
    for port, y, expected in zip(facts["outputs"], ours.outputs, peer.outputs, strict=True):
        quantised = bool(port["quantization"]) or case.operator.startswith(("Q", "Resize"))
        if (case.name, port["name"]) != UNCOMPARED and not agrees(case, y, expected, quantised):
            raise SystemExit(f"{port['name']} is not the runtime's")
    if not options.rounds:
        return []
    seconds, gross, overhead = race([ours, peer, options.idle[case.format]], options.rounds)
    if gross - overhead < LEAST_OVERHEADS * overhead:
        raise SystemExit(f"{gross * 1e6:.1f} µs is too near a call's own {overhead * 1e6:.1f} µs")
    return [seconds, gross - overhead]


def gaps(ingot: str, seen: set[str], untimed: dict[str, str]) -> list[str]:
    listed = json.loads(run(ingot, "ops", "--json"))["operators"]
    supported = {entry["name"] for entry in listed if entry["domain"] not in OTHER_DOMAINS}
    excused = {name for pattern in untimed for name in fnmatch.filter(supported, pattern)}
    unknown = [pattern for pattern in untimed if not fnmatch.filter(supported, pattern)]
    return [f"{name}: the tables lack it" for name in sorted(supported - seen - excused)] + [
        f"{pattern}: it is excused, but is no operator" for pattern in unknown
    ]


def command_line() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", help="operators, or patterns such as 'Reduce*:int32'")
    parser.add_argument("--ingot", default="build/ingot")
    parser.add_argument("--work", type=Path, default=Path("build/bench-operators"))
    parser.add_argument("--target", default="native")
    parser.add_argument("--cc", default="cc -O2")
    parser.add_argument("--rounds", type=int, default=3, help="0 only builds and checks")
    return parser.parse_args()


def chosen(cases: list[Case], patterns: list[str]) -> list[Case]:
    def matches(case: Case, pattern: str) -> bool:
        return any(fnmatch.fnmatchcase(name, pattern) for name in (case.name, case.operator))

    if len({case.name for case in cases}) < len(cases):
        raise SystemExit("two cases have one name; give one a label")
    for pattern in patterns:
        if not any(matches(case, pattern) for case in cases):
            raise SystemExit(f"no case matches {pattern}")
    return [case for case in cases if not patterns or any(matches(case, p) for p in patterns)]


def main() -> None:
    options = command_line()
    options.work.mkdir(parents=True, exist_ok=True)
    options.idle = {name: engines.idle(runtime) for name, (_, runtime) in FORMATS.items()}
    tables = [table.read(Path(__file__).with_name(f"{name}.txt")) for name in FORMATS]
    precompile_intrinsics(options)
    ratios, faults, seen = [], [], set[str]()
    print_heads(["case", "ingot, µs", "runtime, µs", "ratio"])
    for case in chosen([case for each in tables for case in each.cases], options.cases):
        try:
            seconds = measure(case, options, seen)
        except (Exception, SystemExit) as error:  # one bad case should not cost the whole sweep
            faults.append(f"{case.name}: {str(error).strip()}")
            continue
        if seconds:
            ratios.append(seconds[0] / seconds[1])
            print_row([case.name, *(f"{s * 1e6:.1f}" for s in seconds), f"{ratios[-1]:.2f}"])
            faults += [f"{case.name}: {ratios[-1]:.2f} times as long"] * (ratios[-1] > LIMIT)
    if not options.cases:
        faults += gaps(options.ingot, seen, tables[0].untimed | tables[1].untimed)
    if ratios:
        print(f"\nThe geometric mean of {len(ratios)} is {statistics.geometric_mean(ratios):.2f}.")
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
