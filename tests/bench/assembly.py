"""Finds the multiplying inner loops in AArch64 assembly, and has llvm-mca model them."""

import json
import re
from pathlib import Path

from workloads import run

Loop = tuple[str, ...]

MULTIPLY = re.compile(r"(fml[as]|fmul|ml[as]|[su]ml[as]l2?|[su]mull2?|(s|u|us|su)(dot|mmla))\s+v")
# Depthwise kernels multiply whole vectors; dense ones multiply by a lane, or take dot products.
DENSE = re.compile(r"(fmla|smlal2?)\s.*\]$|(s|u|us|su)(dot|mmla)\s")
VECTOR_STORE = re.compile(r"st(r|ur|p|[1-4])\s+({\s*v|[qd])\d")
VECTOR_ON_STACK = re.compile(r"(ld|st)(r|ur|p)\s+[qd]\d.*\[sp\b")
FRAME_POINTER = re.compile(r"(mov|add)\s+x29, sp\b")
BRANCH = re.compile(r"(b\.?(eq|ne|[gl][te]|hi|ls|hs|lo|cc|cs|mi|pl)|b|[ct]bn?z)\s.*?(\.L\w+)$")
FUNCTION = r"(\w+?)(?:_part)?(?:\.[\w.]+)?"
ITERATIONS = 200


def functions(text: str) -> dict[str, list[str]]:
    """Each function's labels and instructions. The compiler's clones of one are joined to it."""
    found: dict[str, list[str]] = {}
    lines: list[str] = []
    for line in (line.split("//")[0].strip() for line in text.splitlines()):
        if name := re.fullmatch(f"{FUNCTION}:", line):
            lines = found.setdefault(name[1], [])
        elif line.endswith(":") or line[:1].isalpha():
            lines.append(line)
    # gcc makes equal functions one.
    for alias, original in re.findall(rf"\.set\s+{FUNCTION},\s*{FUNCTION}$", text, re.MULTILINE):
        found[alias] = found.get(alias, []) + found.get(original, [])
    return {name: with_one_stack_pointer(lines) for name, lines in found.items()}


def with_one_stack_pointer(lines: list[str]) -> list[str]:
    """x29 addresses the stack only where it is set from sp; clang also puts it to other uses."""
    framed = any(map(FRAME_POINTER.match, lines))
    return [line.replace("[x29", "[sp") for line in lines] if framed else lines


def inner_loops(lines: list[str]) -> list[Loop]:
    labels = {line[:-1]: at for at, line in enumerate(lines) if line.endswith(":")}
    jumps = [(labels.get(m[3], at), at) for at, x in enumerate(lines) if (m := BRANCH.match(x))]
    spans = [(first, last) for first, last in jumps if first < last]
    return [
        tuple(re.sub(r"\.L\w+$", ".", line) for line in lines[first : last + 1] if line[-1] != ":")
        for first, last in spans
        if not any(first <= a and b <= last and (a, b) != (first, last) for a, b in spans)
    ]


def multiplies(lines: Loop | list[str]) -> list[str]:
    return [line for line in lines if MULTIPLY.match(line)]


def spills(loop: Loop) -> int:
    return sum(1 for line in loop if VECTOR_ON_STACK.match(line))


def dense_loops(lines: list[str]) -> list[Loop]:
    """The loops that only add products to a tile, less the short ones that do what is left over."""
    loops = [
        loop
        for loop in inner_loops(lines)
        if any(map(DENSE.match, loop))
        and not any(VECTOR_STORE.match(x) and not VECTOR_ON_STACK.match(x) for x in loop)
        and not any(re.match(r"(fadd|fsub|fdiv)\s", line) for line in loop)
    ]
    most = max((len(multiplies(loop)) for loop in loops), default=0)
    return [loop for loop in loops if 2 * len(multiplies(loop)) > most]


def independent(loop: Loop) -> Loop:
    """The loop's multiplications alone, spread over so many sums that none waits for another."""
    operations = [re.sub(r"\bv\d+", "v0", line) for line in multiplies(loop)] * 30
    return tuple(line.replace("v0", f"v{1 + at % 30}", 1) for at, line in enumerate(operations))


def cycles(loops: list[Loop], iterations: int, core: str, work: Path) -> list[float]:
    source = work / "loops.s"
    regions = ("# LLVM-MCA-BEGIN\n" + "\n".join(loop) + "\n# LLVM-MCA-END\n" for loop in loops)
    source.write_text("".join(regions))
    settings = ["-mtriple=aarch64", f"-mcpu={core}", f"-iterations={iterations}", "-json"]
    views = ["-instruction-info=false", "-resource-pressure=false"]
    report = json.loads(run("llvm-mca-19", *settings, *views, source))
    return [region["SummaryView"]["TotalCycles"] / iterations for region in report["CodeRegions"]]


def efficiencies(loops: list[Loop], core: str, work: Path) -> dict[Loop, float]:
    """Each loop's share of the core's modelled multiply throughput."""
    if not loops:
        return {}
    actual = cycles(loops, ITERATIONS, core, work)
    ideal = cycles([independent(loop) for loop in loops], 2, core, work)
    return {
        loop: min(best / 30 / taken, 1)
        for loop, best, taken in zip(loops, ideal, actual, strict=True)
    }
