"""Counts the instructions of one inference on qemu's boards, and prints a Markdown table.

Each answer is checked against the model's stored one. Cycles are modelled, and only for Cortex-M4.
With no models named, it measures MLPerf Tiny's four, and exits with 1 if gcc misses a budget.
"""

import argparse
import json
import os
import re
import subprocess
import sys
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import cycles
import numpy as np

HERE = Path(__file__).resolve().parent
EXAMPLE = HERE.parents[2] / "examples" / "cortex-m"
TINY = ["tiny_ad_int8", "tiny_kws_int8", "tiny_ic_int8", "tiny_vww_int8"]
CLANG = "clang --target=arm-none-eabi -fshort-enums -isystem /usr/lib/arm-none-eabi/include"
MOST_STACK, MOST_SIZE_LOSS = 1024, 1.2


@dataclass(frozen=True)
class Board:
    target: str
    tools: str
    flags: str
    emulator: str
    budgets: tuple[float, ...] = ()  # millions of instructions, for TINY


ARM, QEMU = "arm-none-eabi-", "qemu-system-arm -M "
HARD = " -mthumb -mfloat-abi=hard"
BOARDS = {
    "m4": Board(
        "cortex-m-dsp", ARM, "-mcpu=cortex-m4" + HARD, QEMU + "mps2-an386", (0.45, 5, 18, 10)
    ),
    "m55": Board(
        "helium", ARM, "-mcpu=cortex-m55" + HARD, QEMU + "mps3-an547", (0.06, 1.3, 3.5, 3)
    ),
    "m0plus": Board(
        "portable", ARM, "-mcpu=cortex-m0plus -mthumb", QEMU + "mps2-an385", (1.5, 22, 80, 45)
    ),
    "rv32": Board(
        "portable",
        "riscv64-unknown-elf-",
        "-march=rv32imac -mabi=ilp32 --specs=picolibc.specs",
        "qemu-system-riscv32 -M virt -bios none",
    ),
}


@dataclass(frozen=True)
class Instruction:
    function: str
    name: str
    operands: str
    address: int


@dataclass
class Figures:
    instructions: Counter[Instruction]
    cycles: int
    code: int
    constants: int
    ram: int
    stack: int


def run(*words: str | Path, environment: dict[str, str] | None = None) -> str:
    """Strings are split at spaces, and paths are not."""
    command = [
        each for word in words for each in (word.split() if isinstance(word, str) else [word])
    ]
    done = subprocess.run(command, capture_output=True, text=True, env=environment, check=False)
    if done.returncode != 0:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{done.stdout}{done.stderr}")
    return done.stdout or done.stderr


def disassemble(board: Board, image: Path) -> list[Instruction]:
    listing, function = [], ""
    for line in run(board.tools + "objdump -d --no-show-raw-insn", image).splitlines():
        if label := re.match(r"[0-9a-f]+ <(.*)>:", line):
            function = label[1]
        elif found := re.match(r" *([0-9a-f]+):\s+(\S+)\s*(.*)", line):
            listing.append(Instruction(function, found[2], found[3], int(found[1], 16)))
    return listing


def tally(
    listing: list[Instruction], counts: Path, timed: bool
) -> tuple[Counter[Instruction], int]:
    positions = {each.address: i for i, each in enumerate(listing)}
    executed: Counter[Instruction] = Counter()
    total = 0
    for line in counts.read_text().splitlines():
        address, length, runs, jumps = map(int, line.split())
        previous = ""
        for each in listing[positions[address] : positions[address] + length]:
            executed[each] += runs
            total += (
                runs * cycles.of_instruction(each.name, each.operands, previous) if timed else 0
            )
            previous = each.name
        total += jumps * cycles.REFILL if timed else 0
    return executed, total


def build(options: argparse.Namespace, model: Path, name: str, level: str, work: Path) -> int:
    """Leaves model.o, input.bin and image.elf. Gives the bytes of the output."""
    board, stored = BOARDS[name], model.parent / "test_data_set_0" / "input_0.npy"
    choices = f"--target {options.target or board.target} --optimize {options.optimize}"
    facts = json.loads(run(options.ingot, "info --json", model, choices))
    given, wanted = facts["inputs"][0], facts["outputs"][0]
    seeded = np.random.default_rng(0).integers(0, 128, given["shape"]).astype(given["type"])
    (np.load(stored) if stored.exists() else seeded).tofile(work / "input.bin")
    size = np.empty(wanted["shape"], wanted["type"]).nbytes
    run(options.ingot, "compile", model, choices, "-o", work / "model.c")
    compiler = CLANG if options.clang else board.tools + "gcc"
    run(
        compiler,
        board.flags,
        f"-{level} -Wall -Wextra -Werror -c",
        work / "model.c",
        "-o",
        work / "model.o",
    )
    run(
        EXAMPLE / "board",
        name,
        f"cc -O2 -DOUTPUT_BYTES={size} -I",
        work,
        "-I",
        EXAMPLE,
        HERE / "harness.c",
        work / "model.o",
        "-lm -o",
        work / "image.elf",
    )
    return size


def measure(options: argparse.Namespace, case: Path, name: str, level: str) -> Figures:
    board, work = BOARDS[name], options.work / f"{case.name}-{name}-{level}"
    work.mkdir(parents=True, exist_ok=True)
    build(
        options,
        next(path for path in case.glob("model.*") if path.suffix != ".bin"),
        name,
        level,
        work,
    )
    listing = disassemble(board, work / "image.elf")
    starts = {each.function: str(each.address) for each in reversed(listing)}
    settings = {
        "COUNT_FROM": starts["model_run"],
        "COUNT_TO": starts["report"],
        "COUNT_FILE": str(work / "counts"),
    }
    console = run(
        board.emulator,
        "-nic none -display none -semihosting -plugin",
        options.work / "count.so",
        "-kernel",
        work / "image.elf",
        environment=os.environ | settings,
    )
    ram, stack, *output = map(int, console.splitlines()[-1].split())
    if (stored := case / "test_data_set_0" / "output_0.npy").exists():
        expected = np.load(stored).ravel()
        if not np.allclose(np.frombuffer(bytes(output), expected.dtype), expected, 0, 1e-4):
            sys.exit(f"{case.name} gives a wrong answer on {name} at -{level}")
    sections = run(board.tools + "size -A", work / "model.o")
    code, constants = (
        sum(map(int, re.findall(rf"^\.{kind}\S*\s+(\d+)", sections, re.MULTILINE)))
        for kind in ("text", "s?rodata")
    )
    return Figures(*tally(listing, work / "counts", name == "m4"), code, constants, ram, stack)


def print_profile(executed: Counter[Instruction], function: str) -> None:
    by_function: Counter[str] = Counter()
    for each, count in executed.items():
        by_function[each.function] += count
    print(", ".join(f"{name} {count:,}" for name, count in by_function.most_common(12)))
    for each in sorted(executed, key=lambda each: each.address):
        if each.function == function:
            print(f"{executed[each]:9} {each.name} {each.operands}")


def command_line() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    for path in ("--ingot", "--cases", "--work"):
        parser.add_argument(path, type=lambda text: Path(text).resolve(), required=True)
    parser.add_argument("--boards", default=",".join(BOARDS))
    parser.add_argument("--levels", default="O2,Os")
    parser.add_argument("--optimize", default="speed")
    parser.add_argument("--target", help="in place of each board's own")
    parser.add_argument("--clang", action="store_true", help="for the Arm boards")
    parser.add_argument("--profile", nargs="?", const="", help="by function, and within this one")
    parser.add_argument("models", nargs="*")
    return parser.parse_args()


def main() -> None:
    options, misses = command_line(), []
    options.work.mkdir(parents=True, exist_ok=True)
    run("cc -O2 -shared -fPIC", HERE / "count.c", "-o", options.work / "count.so")
    print("| board | model | level | instructions | M4 cycles | code | constants | RAM | stack |")
    print("|---" * 9 + "|")
    for name in options.boards.split(","):
        for model in options.models or TINY:
            counts = {}
            for level in options.levels.split(","):
                found = measure(options, options.cases / model, name, level)
                counts[level] = found.instructions.total()
                numbers = (
                    counts[level],
                    found.cycles,
                    found.code,
                    found.constants,
                    found.ram,
                    found.stack,
                )
                cells = [
                    name,
                    model,
                    "-" + level,
                    *(f"{each:,}" if each else "" for each in numbers),
                ]
                print("| " + " | ".join(cells) + " |", flush=True)
                if options.profile is not None:
                    print_profile(found.instructions, options.profile)
                if found.stack >= MOST_STACK:
                    misses.append(f"{model} on {name}: the stack at -{level}")
            budget = dict(zip(TINY, BOARDS[name].budgets, strict=False)).get(model, np.inf)
            if counts.get("O2", 0) > budget * 1e6:
                misses.append(f"{model} on {name}: over {budget} million instructions")
            if counts.get("Os", 0) > MOST_SIZE_LOSS * counts.get("O2", np.inf):
                misses.append(f"{model} on {name}: -Os is over {MOST_SIZE_LOSS} times -O2")
    if misses and not (options.models or options.clang or options.target):
        sys.exit("\n".join(misses))


if __name__ == "__main__":
    main()
