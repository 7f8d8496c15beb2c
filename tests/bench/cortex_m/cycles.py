"""Cycles of a Cortex-M4, from the instruction timings in its technical reference manual.

Memory has no wait states. Where the manual gives a range, a pipeline refill takes 2 cycles and a
division 7.
"""

import re

REFILL = 2
SINGLE_LOAD = re.compile(r"ldr(?!d)")
FIXED = [
    (re.compile(r"ldrd|strd|vfn?m[as]|vn?ml[as]"), 3),
    (re.compile(r"[su]div"), 7),
    (re.compile(r"vdiv|vsqrt"), 14),
    (re.compile(r"vldr|vstr|ml[as]"), 2),
]


def listed_registers(operands: str) -> int:
    count = 0
    for item in operands[operands.index("{") + 1 : operands.index("}")].split(","):
        ends = [int(number) for number in re.findall(r"\d+", item)] or [0]
        count += (ends[-1] - ends[0] + 1) * (2 if item.strip().startswith("d") else 1)
    return count


def of_instruction(name: str, operands: str, previous: str) -> int:
    """Without the refill after a taken branch. A load hides a cycle of a load or store after it."""
    if re.match(r"v?(ldm|stm|push|pop)", name):
        return 1 + listed_registers(operands)
    for pattern, cycles in FIXED:
        if pattern.match(name):
            return cycles
    indexed_store = name.startswith("str") and re.search(r"\[\w+, [a-z]", operands)
    if SINGLE_LOAD.match(name) or indexed_store:
        return 1 if SINGLE_LOAD.match(previous) else 2
    return 1
