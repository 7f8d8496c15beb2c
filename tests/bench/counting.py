"""Counts the blocks of instructions that a program runs under qemu, and prices them with llvm-mca.

A block costs its throughput bound: the cycles that its busiest unit needs. That leaves out latency,
mispredicted branches and caches.
"""

import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from workloads import run

# Blocks are priced, hottest first, until this share of the instructions is.
PRICED_SHARE = 0.998


@dataclass
class Cpu:
    qemu: str
    compiler: str
    target: str
    core: str | None = None  # llvm-mca's name; without one, only instructions are counted
    has_peers: bool = False


CPUS = {
    "neoverse-n1": Cpu(
        "qemu-aarch64 -cpu neoverse-n1", "aarch64-linux-gnu", "neon-dotprod", "neoverse-n1", True
    ),
    "neoverse-v2": Cpu("qemu-aarch64 -cpu max", "aarch64-linux-gnu", "neon-i8mm", "neoverse-v2"),
    "armv7": Cpu("qemu-arm -cpu cortex-a15", "arm-linux-gnueabihf", "armv7-neon"),
    "haswell": Cpu("qemu-x86_64 -cpu Haswell", "x86_64-linux-gnu", "avx2", None, True),
}


@dataclass
class Block:
    runs: int
    address: int
    instructions: list[str]  # their bytes, in hexadecimal
    price: float = 0  # of one run, in cycles, or else in instructions

    @property
    def executed(self) -> int:
        return self.runs * len(self.instructions)

    @property
    def cost(self) -> float:
        return self.runs * self.price


def peer_python(cpu: Cpu, work: Path) -> list[str | Path]:
    """What follows qemu's name to start a Python that has the peers."""
    if not cpu.qemu.startswith("qemu-aarch64"):
        return [sys.executable]
    root = work.resolve() / "arm-peers"
    if not (root / "proc/cpuinfo").exists():
        run(Path(__file__).with_name("arm_peers.sh"), root)
    return ["-L", root, root / "usr/bin/python3"]


def count(cpu: Cpu, command: list[str | Path], folder: Path) -> list[list[Block]]:
    """The priced blocks of each stretch that the command marks."""
    plugin, counts = folder.resolve() / "block_counter.so", folder / "counts"
    run("cc", "-O2", "-shared", "-fPIC", Path(__file__).with_name("block_counter.c"), "-o", plugin)
    one_thread = ["-E", "OPENBLAS_NUM_THREADS=1"]
    run(*cpu.qemu.split(), "-plugin", f"{plugin},to={counts}", *one_thread, *command)
    stretches = counts.read_text().split("\n\n")[:-1]
    return [priced(list(map(read_block, each.splitlines())), cpu) for each in stretches]


def read_block(line: str) -> Block:
    runs, address, *instructions = line.split()
    return Block(int(runs, 16), int(address, 16), instructions, len(instructions))


def through(text: str, *command: str) -> str:
    return subprocess.run(command, input=text, capture_output=True, text=True, check=True).stdout


def disassemble(blocks: list[Block], core: str) -> list[list[str]]:
    code = bytes.fromhex("".join("".join(block.instructions) for block in blocks))
    settings = ["-triple=aarch64", f"-mcpu={core}", "-disassemble"]
    listing = through(" ".join(map(hex, code)), "llvm-mc-19", *settings)
    lines = iter(re.findall(r"^\t([a-z].*)", listing, re.MULTILINE))
    return [[next(lines) for _ in block.instructions] for block in blocks]


def priced(blocks: list[Block], cpu: Cpu) -> list[Block]:
    """The coldest blocks cost as much for each instruction as the others do on average."""
    if cpu.core is None:
        return blocks
    blocks.sort(key=lambda block: -block.executed)
    wanted, hot, executed = PRICED_SHARE * sum(block.executed for block in blocks), 0, 0
    while executed < wanted:
        executed += blocks[hot].executed
        hot += 1
    regions = "".join(
        "\n".join(["# LLVM-MCA-BEGIN", *lines, "# LLVM-MCA-END\n"])
        for lines in disassemble(blocks[:hot], cpu.core)
    )
    settings = ["-mtriple=aarch64", f"-mcpu={cpu.core}", "-skip-unsupported-instructions=any"]
    views = ["-iterations=1", "-all-views=false", "-summary-view"]
    bounds = re.findall(r"RThroughput: (.*)", through(regions, "llvm-mca-19", *settings, *views))
    for block, bound in zip(blocks[:hot], bounds, strict=True):
        block.price = float(bound)
    average = sum(block.cost for block in blocks[:hot]) / executed
    for block in blocks[hot:]:
        block.price = average * len(block.instructions)
    return blocks
