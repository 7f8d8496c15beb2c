"""Times ingot's C beside ONNX Runtime, XNNPACK and OpenVINO, and prints a Markdown table.

Outputs are checked first. The engines then take turns in short bursts, and each keeps its best
burst. What a peer takes to run an empty model from Python is subtracted from its time.
"""

import argparse
import json
import statistics
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import engines
import numpy as np
from engines import Engine
from workloads import Array, Model, chosen_models, command_line, print_heads, print_row, run

BURST_SECONDS = 0.02
BUILDS_AT_ONCE = 2
PEER_NAMES: dict[engines.Peer, str] = {
    engines.onnx_runtime: "ONNX Runtime",
    engines.xnnpack: "XNNPACK",
}


@dataclass
class Result:
    model: Model
    peer: str
    macs: int
    peak_macs: int
    seconds: dict[str, float]
    notes: list[str]

    def ratio(self, other: str) -> float | None:
        return self.seconds[other] / self.seconds["ingot"] if other in self.seconds else None

    def peak_rate(self) -> float:
        """Multiply-accumulates a second on one core, measured in turn with the model."""
        return self.peak_macs / self.seconds["peak"]


def agree(outputs: list[Array], expected: list[Array]) -> bool:
    """By the defaults of `ingot verify`."""
    return all(
        np.allclose(ours.reshape(-1), theirs.reshape(-1), 1e-3, 1e-4 * np.abs(theirs).max())
        if theirs.dtype.kind == "f"
        else np.array_equal(ours, theirs)
        for ours, theirs in zip(outputs, expected, strict=True)
    )


def race(entrants: dict[str, Engine], options: argparse.Namespace) -> dict[str, float]:
    counts = {name: int(BURST_SECONDS / e.seconds(2)) + 1 for name, e in entrants.items()}
    best = dict.fromkeys(entrants, float("inf"))
    for _ in range(options.rounds):
        for name, engine in entrants.items():
            if options.threads > 1 and not name.startswith("idle"):
                time.sleep(0.1)  # until the last engine's idle threads stop spinning
            engine.repeat(1)
            best[name] = min(best[name], engine.seconds(counts[name]))
    return best


def peer_of(model: Model) -> engines.Peer:
    return engines.xnnpack if model.path.suffix == ".tflite" else engines.onnx_runtime


def checked_entrants(model: Model, options: argparse.Namespace) -> dict[str, Engine]:
    entrants = {"peer": peer_of(model)(model.path, model.inputs, options.threads)}
    expected = model.expected or entrants["peer"].outputs
    entrants["ingot"] = engines.ingot(model, options, options.threads, expected)
    if not agree(entrants["ingot"].outputs, expected):
        raise SystemExit(f"{model.name}: ingot's outputs are not the expected ones")
    if options.threads > 1:
        entrants["one thread"] = engines.ingot(model, options, 1, expected)
        if not all(map(np.array_equal, entrants["ingot"].outputs, entrants["one thread"].outputs)):
            raise SystemExit(f"{model.name}: the outputs depend on the number of threads")
    return entrants


def measure(model: Model, options: argparse.Namespace) -> Result:
    peer, entrants = peer_of(model), checked_entrants(model, options)
    entrants["idle peer"] = engines.idle(peer)
    notes = []
    try:
        entrants["OpenVINO"] = engines.open_vino(model.path, model.inputs, options.threads)
        entrants["idle OpenVINO"] = engines.idle(engines.open_vino)
    except RuntimeError as error:
        print(f"OpenVINO, on {model.name}: {error}", file=sys.stderr)
        notes.append(f"OpenVINO refuses {model.name}, which its mean leaves out.")
    expected = model.expected or entrants["peer"].outputs
    for key, name in {"peer": PEER_NAMES[peer], "OpenVINO": "OpenVINO"}.items():
        if key in entrants and not agree(entrants[key].outputs, expected):
            notes.append(f"{name}'s outputs for {model.name} are not the expected ones.")
    entrants["peak"], peak_macs = engines.peak(options.target, options.cc, options.work)
    seconds = race(entrants, options)
    for name in {"peer", "OpenVINO"} & seconds.keys():
        seconds[name] -= seconds[f"idle {name}"]
    return Result(
        model, PEER_NAMES[peer], describe(model, options)["macs"], peak_macs, seconds, notes
    )


def describe(model: Model, options: argparse.Namespace) -> dict[str, int]:
    command = ["info", *model.arguments(), "--target", options.target, "--json"]
    return dict(json.loads(run(options.ingot, *command)))


def duration(seconds: float | None) -> str:
    if seconds is None:
        return ""
    return f"{seconds * 1e3:.2f} ms" if seconds >= 1e-3 else f"{seconds * 1e6:.1f} µs"


def times(ratio: float | None) -> str:
    return f"{ratio:.2f}" if ratio else ""


def row(result: Result, threads: int) -> list[str]:
    ours = result.seconds["ingot"]
    is_integer = all(value.dtype.itemsize == 1 for value in result.model.inputs.values())
    cells = [result.model.name, duration(ours), result.peer, duration(result.seconds["peer"])]
    cells += [times(result.ratio("peer")), duration(result.seconds.get("OpenVINO"))]
    cells += [times(result.ratio("OpenVINO"))]
    share = result.macs / ours / result.peak_rate() / threads
    cells += [f"{share:.0%}" + (" (int8)" if is_integer else "")]
    return cells + ([times(result.ratio("one thread"))] if threads > 1 else [])


def mean_ratio(results: list[Result], other: str) -> str:
    ratios = [ratio for result in results if (ratio := result.ratio(other))]
    return f"**{statistics.geometric_mean(ratios):.2f}**" if ratios else ""


def timing_options(description: str | None) -> argparse.Namespace:
    parser = command_line(description)
    parser.add_argument("--target", default="native")
    parser.add_argument("--cc", default="cc -O2")
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=20, help="0 only builds and checks")
    options = parser.parse_args()
    options.work.mkdir(parents=True, exist_ok=True)
    return options


def main() -> None:
    options = timing_options(__doc__)
    models = chosen_models(options)
    if not models:
        raise SystemExit("there is no model to time")
    options.target = describe(models[0], options)["target"]
    with ThreadPoolExecutor(BUILDS_AT_ONCE) as pool:
        list(pool.map(lambda model: engines.build(model, options, options.threads), models))
    if options.rounds == 0:
        for model in models:
            checked_entrants(model, options)
        return
    print(f"Target `{options.target}`, `{options.cc}`, threads: {options.threads}.\n")
    heads = ["model", "ingot", "peer", "peer's time", "speed-up", "OpenVINO", "speed-up", "of peak"]
    heads += ["over one thread"] if options.threads > 1 else []
    print_heads(heads)
    rates, notes = [], []
    for group in dict.fromkeys(model.group for model in models):
        results = []
        for model in (model for model in models if model.group == group):
            results.append(measure(model, options))
            rates.append(results[-1].peak_rate())
            notes += results[-1].notes
            print_row(row(results[-1], options.threads))
        means = ["", "", "", mean_ratio(results, "peer"), "", mean_ratio(results, "OpenVINO")]
        print_row([f"**{group}: geometric mean**", *means, *[""] * (len(heads) - 7)])
    peak = f"One core's measured float32 peak is {2e-9 * statistics.median(rates):.0f} GFLOP/s."
    print("", *(f"- {note}" for note in [peak, *notes]), "", sep="\n")


if __name__ == "__main__":
    main()
