"""Times the two ways from a model's file to running code, and prints a Markdown table."""

import argparse
import json
import os
import subprocess
import time
from pathlib import Path

from bench import duration, timing_options
from workloads import Model, chosen_models, print_heads, print_row, run


def cost(*command: str | Path) -> tuple[float, int]:
    """A command's seconds, and the most bytes that any of its processes held."""
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as child:
        _, status, usage = os.wait4(child.pid, 0)
    if status:
        raise SystemExit(f"{' '.join(map(str, command))} failed")
    return time.perf_counter() - start, 1024 * usage.ru_maxrss


def peak(steps: list[tuple[float, int]]) -> str:
    return f"{max(held for _, held in steps) / 1e9:.2f} GB"


def row(model: Model, options: argparse.Namespace) -> list[str]:
    arguments = [*model.arguments(), "--target", options.target]
    source = options.work / f"{model.name}.c"
    built_object = source.with_suffix(".o")
    strings, embedded = (
        [
            cost(options.ingot, "compile", *arguments, "--weights", weights, "-o", source),
            cost(*options.cc.split(), f"-I{options.work}", "-c", source, "-o", built_object),
        ]
        for weights in ("auto", "embed")
    )
    first_result, _ = cost(options.ingot, "run", *arguments, "--seed", "0")
    jit, built = (
        json.loads(run(options.ingot, "bench", *arguments, *engine, "--json"))["min_seconds"]
        for engine in (["--engine", "tcc"], ["--cc", options.cc])
    )
    return [
        model.name,
        *(f"{seconds:.1f} s" for seconds, _ in strings),
        peak(strings),
        f"{sum(seconds for seconds, _ in embedded):.1f} s, {peak(embedded)}",
        f"{first_result:.2f} s",
        duration(jit),
        f"{jit / built:.2f}",
    ]


def main() -> None:
    options = timing_options(__doc__)
    to_object = ["`ingot compile`", f"`{options.cc} -c`", "peak memory", "both, embedded"]
    print_heads(["model", *to_object, "JIT: first result", "JIT: a call", "over cc's time"])
    for model in chosen_models(options):
        print_row(row(model, options))


if __name__ == "__main__":
    main()
