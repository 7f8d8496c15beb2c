"""Models the dense inner loops of the emitted NEON files with llvm-mca; prints a Markdown table.

A core's figure is the share of its multiply throughput that the loops reach, weighted by each
workload's multiply-accumulates, with the worst loop's share in brackets. Matrix-vector products
are bound by memory, which llvm-mca does not model. They are left out, as are depthwise loops and
loops that also store results; "MACs modelled" is the share of the work that remains. Exits with 1
if a modelled loop spills, a figure is below 70% on Cortex-A55 or 85% on Neoverse, or under 99% of
the work is in NEON kernels.
"""

import argparse
import json
import platform
import re
from dataclasses import dataclass
from pathlib import Path

import assembly
from assembly import Loop
from workloads import Model, chosen_models, command_line, print_heads, print_row, run

CORES = {"cortex-a55": "neon-dotprod", "neoverse-n1": "neon-dotprod", "neoverse-v2": "neon-i8mm"}
COMPILERS = {
    "gcc": ["gcc" if platform.machine() == "aarch64" else "aarch64-linux-gnu-gcc"],
    "clang": ["clang", "--target=aarch64-linux-gnu"],
}
PLAIN_KERNELS = ("loops", "integer_direct")
LEAST_EFFICIENCY = {"cortex-a55": 0.7, "neoverse-n1": 0.85, "neoverse-v2": 0.85}
LEAST_IN_NEON = 0.99


@dataclass
class Workload:
    function: str
    macs: int
    in_neon: bool
    loops: list[Loop]


def assemble(source: Path, compiler: str) -> dict[str, list[str]]:
    output = source.with_suffix(f".{compiler}.s")
    run(*COMPILERS[compiler], "-O2", "-S", source, "-o", output)
    with output.open() as lines:
        code = "".join(line for line in lines if not line.startswith(("\t.asci", "\t.string")))
    output.write_text(code)
    return assembly.functions(code)


def workloads(model: Model, target: str, options: argparse.Namespace) -> dict[str, list[Workload]]:
    """The workloads that multiply, as each compiler builds them."""
    source = options.work / f"{model.name}-{target}" / "model.c"
    source.parent.mkdir(parents=True, exist_ok=True)
    arguments = [*model.arguments(), "--target", target]
    run(options.ingot, "compile", *arguments, "-o", source)
    listed = json.loads(run(options.ingot, "info", *arguments, "--workloads", "--json"))
    text = source.read_text()
    names = dict(re.findall(r"(?:RUN|TRY)\((\d+), (\w+)", text))
    found: dict[str, list[Workload]] = {compiler: [] for compiler in options.compilers}
    for compiler in options.compilers:
        functions = assemble(source, compiler)
        for entry in (entry for entry in listed["workloads"] if entry["macs"]):
            name = names[str(entry["id"])]
            lines = functions[name]
            loops = [] if is_matrix_vector(text, name) else assembly.dense_loops(lines)
            is_scalar = entry["kernel"].startswith(PLAIN_KERNELS)
            in_neon = not is_scalar and bool(assembly.multiplies(lines))
            found[compiler].append(Workload(name, entry["macs"], in_neon, loops))
    return found


def is_matrix_vector(text: str, function: str) -> bool:
    body = re.search(rf"WORKLOAD \w+ {function}(_part)?\(.*?\n}}", text, re.DOTALL)
    return bool(body and re.search(r"\.(tile_)?rows = 1\b", body[0]))


def efficiency(found: list[Workload], core: str, options: argparse.Namespace) -> list[float]:
    """The weighted share and the worst loop's, or nothing if there is no dense loop."""
    dense = [workload for workload in found if workload.loops]
    loops = list(dict.fromkeys(loop for workload in dense for loop in workload.loops))
    shares = assembly.efficiencies(loops, core, options.work)
    worst = {each.function: min(shares[loop] for loop in each.loops) for each in dense}
    if options.verbose:
        print(core, *(f"{name}={share:.0%}" for name, share in worst.items()))
    time = sum(workload.macs / worst[workload.function] for workload in dense)
    return [sum(workload.macs for workload in dense) / time, min(worst.values())] if dense else []


def report(model: Model, options: argparse.Namespace) -> bool:
    """Prints the model's rows, and says whether it meets the conditions."""
    built = {"neon-dotprod": workloads(model, "neon-dotprod", options)}
    # The two targets differ only in their integer kernels.
    if any("integer" in w.function for each in built["neon-dotprod"].values() for w in each):
        built["neon-i8mm"] = workloads(model, "neon-i8mm", options)
    passed = True
    for compiler in options.compilers:
        every = [workload for each in built.values() for workload in each[compiler]]
        total = max(sum(w.macs for w in every), 1)
        in_neon = sum(w.macs for w in every if w.in_neon) / total
        modelled = sum(w.macs for w in every if w.loops) / total
        spilling = {w.function for w in every if any(map(assembly.spills, w.loops))}
        cells = [model.name, compiler]
        for core, target in CORES.items():
            shares = efficiency(built.get(target, built["neon-dotprod"])[compiler], core, options)
            cells.append("{:.1%} ({:.0%})".format(*shares) if shares else "")
            passed &= not shares or shares[0] >= LEAST_EFFICIENCY[core]
        print_row(
            [*cells, f"{modelled:.0%}", " ".join(sorted(spilling)) or "none", f"{in_neon:.1%}"]
        )
        passed &= not spilling and in_neon >= LEAST_IN_NEON
    return passed


def main() -> None:
    parser = command_line(__doc__)
    parser.add_argument("--compilers", type=str.split, default=list(COMPILERS))
    parser.add_argument("--verbose", action="store_true", help="show each function's share")
    options = parser.parse_args()
    models = chosen_models(options)
    print("Modelled by llvm-mca, not measured.\n")
    print_heads(["model", "compiler", *CORES, "MACs modelled", "spills", "MACs in NEON"])
    failures = [model.name for model in models if not report(model, options)]
    if failures:
        raise SystemExit(f"short of the conditions: {', '.join(failures)}")


if __name__ == "__main__":
    main()
