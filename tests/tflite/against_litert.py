"""Compares every TFLite operator, in each of its types, with LiteRT or TFLite Micro.

Usage: against_litert.py INGOT WORK_FOLDER [PREFIX...]. Integers must be equal.
"""

import shutil
import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from types import ModuleType

import cases_arithmetic
import cases_custom
import cases_layers
import cases_movement
import cases_signal
import cases_state
from case_files import Calls, verify
from flatmodel import encode
from recipes import Case, Maker
from runtimes import write_case

CALLS = 8
MODULES = cases_arithmetic, cases_custom, cases_layers, cases_movement, cases_signal, cases_state


def all_cases(modules: Sequence[ModuleType] = MODULES) -> list[tuple[str, Case, Calls]]:
    """Each group has a seed of its own, so that a new case changes few others."""
    found, counts = [], Counter[str]()
    for module in modules:
        for group in module.GROUPS:
            maker = Maker(list(group.__name__.encode()))
            group(maker)
            for case in maker.cases:
                counts[case.name] += 1
                case.name += f"-{counts[case.name]}"
                inputs = case.subgraphs[0].inputs
                calls = [[maker.values(x) for x in inputs] for _ in range(CALLS)]
                found.append((group.__name__, case, calls))
    return found


def main(ingot: str, work: str, *prefixes: str) -> int:
    shutil.rmtree(work, ignore_errors=True)
    folders = []
    for _, case, calls in all_cases():
        if case.name.startswith(prefixes or ""):
            folders.append(Path(work, case.name))
            model = encode(case.subgraphs)
            write_case(folders[-1], model, calls, case.peer(model, calls))
    return verify(ingot, folders)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
