"""Times --precision bfloat16 beside OpenVINO's bfloat16, and prints a Markdown table.

Each error is the distance from ONNX Runtime's float32 outputs, over their size. It fails if a
network is slower than OpenVINO's, if the mean speed-up is under 1.1, or if an error is over 1.5
times OpenVINO's. It needs a CPU with AVX512_BF16. With ONEDNN_MAX_CPU_ISA=AVX512_CORE_BF16 in
the environment, which keeps OpenVINO from AMX, ingot gets --disable amx.
"""

import argparse
import os
import statistics
from functools import partial

import engines
import numpy as np
import openvino
from bench import duration, race, timing_options
from workloads import LARGE, Array, Model, chosen_models, print_heads, print_row

LEAST_MEAN = 1.1
MOST_ERROR_RATIO = 1.5


def with_flags(model: Model, name: str, *flags: str) -> Model:
    class Flagged(Model):
        def arguments(self) -> list[str]:
            return [*super().arguments(), "--weights", "embed", *flags]

    return Flagged(f"{model.name}-{name}", model.group, model.path, model.inputs, [])


def variants(model: Model) -> dict[str, Model]:
    narrow = with_flags(model, "bfloat16", "--precision", "bfloat16")
    if os.environ.get("ONEDNN_MAX_CPU_ISA") == "AVX512_CORE_BF16":
        narrow = with_flags(model, "no-amx", "--precision", "bfloat16", "--disable", "amx")
    return {"ingot": narrow, "float32": with_flags(model, "float32")}


def distance(outputs: list[Array], expected: list[Array]) -> float:
    ours, theirs = (np.concatenate([x.ravel() for x in each]) for each in (outputs, expected))
    return float(np.linalg.norm(ours - theirs) / np.linalg.norm(theirs))


def measure(model: Model, options: argparse.Namespace) -> tuple[float, float]:
    """Prints a row. Gives the speed-up, and our error over OpenVINO's."""
    expected = engines.onnx_runtime(model.path, model.inputs, 1).outputs
    peer = partial(engines.open_vino, precision="bf16")
    entrants = {
        name: engines.ingot(variant, options, options.threads, expected)
        for name, variant in variants(model).items()
    } | {
        "peer": peer(model.path, model.inputs, options.threads),
        "idle": engines.idle(peer),
    }
    ours, theirs = (distance(entrants[name].outputs, expected) for name in ("ingot", "peer"))
    seconds = race(entrants, options)
    speed_up = (seconds["peer"] - seconds["idle"]) / seconds["ingot"]
    ratios = [f"{ratio:.2f}" for ratio in (seconds["float32"] / seconds["ingot"], speed_up)]
    print_row([model.name, duration(seconds["ingot"]), *ratios, f"{ours:.2g}", f"{theirs:.2g}"])
    return speed_up, ours / max(theirs, 1e-30)


def main() -> None:
    options = timing_options(__doc__)
    options.target, options.models = "avx512", options.models or LARGE
    abilities = openvino.Core().get_property("CPU", "OPTIMIZATION_CAPABILITIES")
    if "BF16" not in abilities:
        raise SystemExit("OpenVINO has no bfloat16 on this CPU, so there is nothing to compare")
    if options.rounds == 0:
        for model in chosen_models(options):
            for variant in variants(model).values():
                engines.build(variant, options, options.threads)
        return
    print_heads(["model", "ingot", "over float32", "over OpenVINO", "error", "OpenVINO's error"])
    speed_ups, errors = zip(
        *(measure(each, options) for each in chosen_models(options)), strict=True
    )
    mean = statistics.geometric_mean(speed_ups)
    print(f"\nThe least speed-up is {min(speed_ups):.2f}, and the geometric mean {mean:.2f}.")
    print(f"The error is at most {max(errors):.2f} times OpenVINO's.\n")
    if min(speed_ups) < 1 or mean < LEAST_MEAN or not max(errors) <= MOST_ERROR_RATIO:
        raise SystemExit("bfloat16 falls short")


if __name__ == "__main__":
    main()
