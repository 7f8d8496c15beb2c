"""Times ingot's C beside five runtimes, and prints a Markdown table.

Outputs are checked first. The engines then take turns in short bursts, and each keeps its best
burst. What a peer takes to run an empty model from Python is subtracted from its time.
"""

import argparse
import json
import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial

import converted
import engines
import numpy as np
from engines import Engine
from workloads import Array, Model, chosen_models, command_line, print_heads, print_row, run

BURST_SECONDS = 0.02
BUILDS_AT_ONCE = 2
PEERS = ["ONNX Runtime", "XNNPACK", "OpenVINO", "ncnn", "MNN"]
OUTLIERS = ["gtcrn", "silero_vad"]  # far above the rest, so no mean counts them


@dataclass
class Result:
    model: Model
    macs: int
    peak_macs: int
    seconds: dict[str, float]
    notes: list[str]

    def fastest_peer(self) -> str:
        return min(self.seconds.keys() & PEERS, key=self.seconds.__getitem__)

    def ratio(self, other: str) -> float:
        return self.seconds[other] / self.seconds["ingot"]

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


def resembles(outputs: list[Array], expected: list[Array]) -> bool:
    """Whether a converter kept the model, in any order of outputs."""
    return all(
        any(
            each.size == wanted.size
            and np.abs(each.ravel() - wanted.ravel()).max() <= 0.01 * np.abs(wanted).max()
            for each in outputs
        )
        for wanted in expected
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


def other_peers(model: Model, options: argparse.Namespace) -> dict[str, engines.Peer]:
    peers: dict[str, engines.Peer] = {"OpenVINO": engines.open_vino}
    if all(value.dtype.itemsize > 1 for value in model.inputs.values()):
        peers["MNN"] = partial(converted.with_mnn, options.work)
        if model.path.suffix == ".onnx":
            peers["ncnn"] = partial(converted.with_ncnn, options.work)
    return peers


def measure(model: Model, options: argparse.Namespace) -> Result:
    entrants, notes = checked_entrants(model, options), []
    expected = model.expected or entrants["peer"].outputs
    usual = "XNNPACK" if peer_of(model) is engines.xnnpack else "ONNX Runtime"
    entrants |= {usual: entrants.pop("peer"), f"idle {usual}": engines.idle(peer_of(model))}
    for name, peer in other_peers(model, options).items():
        try:
            engine = peer(model.path, model.inputs, options.threads)
            if name != "OpenVINO" and not resembles(engine.outputs, expected):
                raise RuntimeError("its outputs are another model's")
            entrants |= {name: engine, f"idle {name}": engines.idle(peer)}
        except RuntimeError as error:
            notes.append(f"{name} does not run {model.name}: {str(error).strip().splitlines()[-1]}")
    for name in (usual, "OpenVINO"):
        if name in entrants and not agree(entrants[name].outputs, expected):
            notes.append(f"{name}'s outputs for {model.name} are not the expected ones.")
    entrants["peak"], peak_macs = engines.peak(options.target, options.cc, options.work)
    seconds = race(entrants, options)
    for name in seconds.keys() & PEERS:
        seconds[name] -= seconds[f"idle {name}"]
    return Result(model, describe(model, options)["macs"], peak_macs, seconds, notes)


def describe(model: Model, options: argparse.Namespace) -> dict[str, int]:
    command = ["info", *model.arguments(), "--target", options.target, "--json"]
    return dict(json.loads(run(options.ingot, *command)))


def duration(seconds: float) -> str:
    return f"{seconds * 1e3:.2f} ms" if seconds >= 1e-3 else f"{seconds * 1e6:.1f} µs"


def row(result: Result, threads: int) -> list[str]:
    ours, fastest = result.seconds["ingot"], result.fastest_peer()
    is_integer = all(value.dtype.itemsize == 1 for value in result.model.inputs.values())
    cells = [result.model.name, duration(ours), f"**{result.ratio(fastest):.2f}**"]
    cells += [f"{result.ratio(name):.2f}" if name in result.seconds else "" for name in PEERS]
    share = result.macs / ours / result.peak_rate() / threads
    cells += [f"{share:.0%}" + (" (int8)" if is_integer else "")]
    return cells + ([f"{result.ratio('one thread'):.2f}"] if threads > 1 else [])


def print_table(results: list[Result], threads: int) -> None:
    heads = ["model", "ingot", "over the fastest", *PEERS, "of peak"]
    heads += ["over one thread"] if threads > 1 else []
    print_heads(heads)
    for group in dict.fromkeys(result.model.group for result in results):
        members = [result for result in results if result.model.group == group]
        for result in members:
            print_row(row(result, threads))
        counted = [each for each in members if each.model.name not in OUTLIERS]
        if len(counted) > 1:
            mean = statistics.geometric_mean(each.ratio(each.fastest_peer()) for each in counted)
            print_row(
                [f"**{group}: geometric mean**", "", f"**{mean:.2f}**"] + [""] * len(heads[3:])
            )
    rate = statistics.median(result.peak_rate() for result in results)
    notes = [f"One core's measured float32 peak is {2e-9 * rate:.0f} GFLOP/s."]
    notes += [note for result in results for note in result.notes]
    print("", *(f"- {note}" for note in notes), "", sep="\n")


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
    results = [measure(model, options) for model in models]
    print(f"\nTarget `{options.target}`, `{options.cc}`, threads: {options.threads}.\n")
    print_table(results, options.threads)


if __name__ == "__main__":
    main()
