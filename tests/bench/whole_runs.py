"""Counts and prices one whole run of each model under qemu, beside its peer's; prints Markdown.

The peer is ONNX Runtime for an ONNX file and LiteRT's XNNPACK for a TFLite file, less what each
takes to run an empty model from Python. Counts repeat, so they are kept in the work folder. ingot's
outputs are checked against a case's stored ones, or else against the peer's on this machine.
"""

import argparse
import bisect
import hashlib
import importlib.metadata
import json
import pickle
import shlex
import statistics
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

import counting
import engines
import numpy as np
import workloads
from counting import CPUS, Block, Cpu
from workloads import Array, Model, chosen_models, command_line, print_heads, print_row, run

# On these two, and on many other cases, a peer spends its time between tiny operators. Their
# ratios would carry the mean.
IN_MEAN = {*workloads.LARGE, *workloads.SMALL} - {"gtcrn", "silero_vad"}
EMBED = ["--weights", "embed"]

CALLER = """#include "model.h"
#include <stdio.h>
#include <unistd.h>
static model_state state;
static model_scratch scratch;
static _Alignas(64) char buffers[{size}];
int main(int count, char **paths) {{
    int status = count != 3 || !fread(buffers, 1, sizeof buffers, fopen(paths[1], "rb"));
    status |= model_init(&state);
    close(-1001);
    status |= model_run(&state, &scratch, {arguments});
    close(-1002);
    return status | !fwrite(buffers, sizeof buffers, 1, fopen(paths[2], "wb"));
}}
"""


@dataclass
class Cost:
    instructions: int
    price: float  # in cycles, or instructions again where the CPU has no model

    @classmethod
    def of(cls, blocks: list[Block]) -> "Cost":
        return cls(sum(block.executed for block in blocks), sum(block.cost for block in blocks))


@dataclass
class Counted:
    functions: dict[str, list[Block]]
    error: float  # the largest, as a share of the output's largest value

    @property
    def total(self) -> Cost:
        return Cost.of([block for blocks in self.functions.values() for block in blocks])


def digest(*parts: bytes) -> str:
    return hashlib.sha256(b"\0".join(parts)).hexdigest()[:16]


def is_tflite(model: Model) -> bool:
    return model.path.suffix == ".tflite"


def peer_record(model: Model, options: argparse.Namespace) -> Path:
    package = "ai-edge-litert" if is_tflite(model) else "onnxruntime"
    key = digest(model.path.read_bytes(), *(value.tobytes() for value in model.inputs.values()))
    folder: Path = options.work / "peers" / options.cpu
    return folder / f"{model.name}-{package}-{importlib.metadata.version(package)}-{key}.json"


def empty_models(folder: Path) -> dict[bool, Model]:
    """By whether the format is TFLite."""
    models = {}
    for suffix, content in {"onnx": engines.empty_onnx(), "tflite": engines.empty_tflite()}.items():
        model = Model("empty", "", folder / f"empty.{suffix}", {"x": np.ones(1, np.float32)}, [])
        model.path.write_bytes(content)
        models[is_tflite(model)] = model
    return models


def count_peers(models: list[Model], cpu: Cpu, options: argparse.Namespace) -> None:
    """Writes the missing records, in one guest since Python is slow to start there."""
    missing = [model for model in models if not peer_record(model, options).exists()]
    if not missing:
        return
    folder = peer_record(missing[0], options).parent
    folder.mkdir(parents=True, exist_ok=True)
    empty = empty_models(folder)
    formats = sorted({is_tflite(model) for model in missing})
    command = counting.peer_python(cpu, options.work)
    command += ["-B", Path(__file__).with_name("counted_peer.py")]
    for model in [*(empty[each] for each in formats), *missing]:
        inputs = folder / f"{model.name}.npz"
        np.savez(inputs, *model.inputs.values())
        command += [model.path.resolve(), inputs.resolve()]
    costs = list(map(Cost.of, counting.count(cpu, command, folder)))
    for model, cost in zip(missing, costs[len(formats) :], strict=True):
        idle = costs[formats.index(is_tflite(model))]
        net = [cost.instructions - idle.instructions, cost.price - idle.price]
        peer_record(model, options).write_text(json.dumps(net))


def expected_outputs(model: Model) -> list[Array]:
    peer = engines.xnnpack if is_tflite(model) else engines.onnx_runtime
    return model.expected or peer(model.path, model.inputs, 1).outputs


def relative_error(ours: Array, expected: Array) -> float:
    theirs = expected.reshape(-1).astype(np.float64)
    return float(np.abs(ours - theirs).max() / max(np.abs(theirs).max(), 1e-30))


def by_function(blocks: list[Block], program: Path) -> dict[str, list[Block]]:
    listing = run("llvm-nm-19", "--numeric-sort", "--defined-only", program).splitlines()
    symbols = [(int(at, 16), name) for at, kind, name in map(str.split, listing) if kind in "tTW"]
    functions = defaultdict(list)
    for block in blocks:
        after = bisect.bisect(symbols, block.address, key=lambda symbol: symbol[0])
        functions[symbols[after - 1][1].split(".")[0]].append(block)
    return dict(functions)


def run_counted(model: Model, cpu: Cpu, compiler: list[str], source: Path) -> Counted:
    folder, expected = source.parent, expected_outputs(model)
    inputs = [value for name, value in model.inputs.items() if not model.is_setting(name)]
    contents = [value.tobytes() for value in inputs] + [bytes(value.nbytes) for value in expected]
    contents = [content + bytes(-len(content) % 64) for content in contents]
    *starts, size = np.cumsum([0, *map(len, contents)])
    arguments = ", ".join(f"(void *)(buffers + {start})" for start in starts)
    caller, program, before, after = (folder / n for n in ("caller.c", "model", "before", "after"))
    caller.write_text(CALLER.format(size=size, arguments=arguments))
    before.write_bytes(b"".join(contents))
    run(*compiler, "-static", source, caller, "-lm", "-o", program)
    (blocks,) = counting.count(cpu, [program, before, after], folder)
    errors = [
        relative_error(np.fromfile(after, value.dtype, value.size, offset=start), value)
        for value, start in zip(expected, starts[len(inputs) :], strict=True)
    ]
    return Counted(by_function(blocks, program), float(np.max(errors)))


def count_ingot(model: Model, cpu: Cpu, options: argparse.Namespace) -> Counted:
    settings = ["--target", options.target or cpu.target, *options.flags]
    compiler = options.cc or [f"{cpu.compiler}-gcc", "-O2"]
    folder = options.work / f"{model.name}-{digest(str([cpu, settings, compiler]).encode())}"
    folder.mkdir(parents=True, exist_ok=True)
    source = folder / "model.c"
    run(options.ingot, "compile", *model.arguments(), *settings, "-o", source)
    record = folder / f"{digest(source.read_bytes())}.pickle"
    if not record.exists():
        record.write_bytes(pickle.dumps(vars(run_counted(model, cpu, compiler, source))))
    return Counted(**pickle.loads(record.read_bytes()))


def print_profile(counted: Counted, cpu: Cpu, options: argparse.Namespace) -> None:
    total = counted.total.price
    ranked = sorted(counted.functions.items(), key=lambda item: -Cost.of(item[1]).price)
    for name, blocks in ranked[: options.profile]:
        cost = Cost.of(blocks)
        print(f"    {cost.price / total:6.1%} {cost.price:12,.0f} {cost.instructions:12,}  {name}")
    blocks = counted.functions.get(options.blocks, [])
    blocks = [block for block in blocks if block.cost > 0.02 * Cost.of(blocks).price]
    blocks.sort(key=lambda block: block.address)
    listings = counting.disassemble(blocks, cpu.core) if cpu.core else [[] for _ in blocks]
    for block, lines in zip(blocks, listings, strict=True):
        print(f"    {block.address:x}: {block.runs:,} runs of {block.price:g}", *lines, sep="\n\t")


def chosen_options() -> argparse.Namespace:
    parser = command_line(__doc__)
    parser.add_argument("--cpu", choices=CPUS, default="neoverse-n1")
    parser.add_argument("--target", help="default the CPU's best")
    parser.add_argument("--flags", type=shlex.split, default=EMBED, help="for `ingot compile`")
    parser.add_argument("--cc", type=shlex.split, help="default the CPU's gcc, with -O2")
    parser.add_argument("--tolerance", type=float, default=1e-3, help="of the largest output")
    parser.add_argument("--alone", action="store_true", help="leave out the peers")
    parser.add_argument("--profile", type=int, default=0, help="show so many dearest functions")
    parser.add_argument("--blocks", metavar="FUNCTION", help="show its dearest blocks")
    options = parser.parse_args()
    files = [*options.small.glob("*/model.onnx"), *options.small.glob("*/model.tflite")]
    cases = {file.parent.name: str(file.parent) for file in sorted(files)}
    options.models = [
        cases.get(name, name) for name in options.models or [*workloads.LARGE, *cases]
    ]
    return options


def main() -> None:
    options = chosen_options()
    cpu, models = CPUS[options.cpu], chosen_models(options)
    compared = cpu.has_peers and not options.alone
    if compared:
        count_peers(models, cpu, options)
    print(f"Counted on an emulated {options.cpu}; nothing here is timed.\n")
    heads = ["instructions", "modelled cycles"] if cpu.core else ["instructions"]
    peer_heads = [*(f"peer's {head}" for head in heads), "speed-up"] if compared else []
    print_heads(["model", *heads, *peer_heads, "error"])
    ratios, wrong = {}, []
    for model in models:
        counted = count_ingot(model, cpu, options)
        costs = [counted.total]
        if compared:
            costs.append(Cost(*json.loads(peer_record(model, options).read_text())))
            ratios[model.name] = costs[1].price / costs[0].price
        cells = [
            f"{x:,.0f}" for cost in costs for x in (cost.instructions, cost.price)[: len(heads)]
        ]
        cells += [f"{ratios[model.name]:.2f}"] if compared else []
        print_row([model.name, *cells, f"{counted.error:.1g}"])
        print_profile(counted, cpu, options)
        wrong += [] if counted.error <= options.tolerance else [model.name]
    if usual := [ratio for name, ratio in ratios.items() if name in IN_MEAN]:
        print(f"\nThe least speed-up is {min(ratios.values()):.2f}. The geometric mean of", end=" ")
        print(f"{len(usual)} of `make bench`'s models is {statistics.geometric_mean(usual):.2f}.\n")
    if wrong:
        raise SystemExit(f"ingot's outputs are not the expected ones for {', '.join(wrong)}")


if __name__ == "__main__":
    main()
