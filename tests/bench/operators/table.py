"""Reads the sweep's tables. A row is `OPERATORS | TYPES | OPERANDS | SETTINGS | RESULTS`, and
gives a case for each operator in each type. An indented line goes on with the one before.

    image = 1,64,56,56       a name for a list of sizes
    [com.microsoft]          the domain of the rows below
    Shape Size ! REASON      operators, by ingot's names, that cannot be timed
    Add/bias                 an operator, with a label that tells its cases apart

    T[image]                 an input of the row's type, with seeded values
    int64[128]{0..99}        one of another type, within bounds
    T[image]@0.5:-128        with this scale, and this zero point as int8, if it is quantised
    =T[64]  ~T[64]           a seeded constant; a state
    =W0[64,9]  =B[64]        TFLite's weights, with a scale along axis 0, and their bias
    =Wblocks[64,96]          int4 weights with a scale for each block
    [1,2]  0.5  T:128  _     literal constants; an omitted operand
"""

import json
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
from workloads import Array

SEEDED = re.compile(
    r"(?P<role>[=~]?)(?P<type>\w+)(\[(?P<shape>[\d,]*)\])?(\{(?P<low>.+?)\.\.(?P<high>.+?)\})?"
    r"(@(?P<scale>[^:]+)(:(?P<zero>-?\d+))?)?"
)


@dataclass
class Case:
    format: str
    domain: str
    operator: str
    name: str
    type: str
    operands: list[str]
    settings: str
    results: list[str]


@dataclass
class Table:
    cases: list[Case] = field(default_factory=list)
    untimed: dict[str, str] = field(default_factory=dict)


@dataclass
class Operand:
    role: str  # "" for an input, "=" for a constant, "~" for a state
    type: str
    shape: tuple[int, ...]
    bounds: tuple[float, float] | None = None
    scale: float | None = None
    zero: int | None = None
    literal: Array | None = None

    def values(self, random: np.random.Generator) -> Array:
        if self.literal is not None:
            return self.literal
        kind = np.dtype(self.type)
        if kind.kind == "b":
            return np.asarray(random.random(self.shape) < 0.5)
        if kind.kind in "fc":
            low, high = self.bounds or ((-0.1, 0.1) if self.role else (-4, 4))
            return np.asarray(random.uniform(low, high, self.shape), kind)
        limits = np.iinfo(kind)
        low, high = self.bounds or (max(limits.min, -30000), min(limits.max, 30000))
        return np.asarray(random.integers(int(low), int(high) + 1, self.shape), kind)


def operand(text: str, case: Case) -> Operand | None:
    if text == "_":
        return None
    if match := re.fullmatch(r"(?:(\w+):)?([-\d\[].*)", text):
        values = np.asarray(json.loads(match[2]))
        index = "int32" if case.format == "tflite" else "int64"
        kind = match[1] or ("float32" if values.dtype.kind == "f" else index)
        kind = case.type if kind == "T" else kind
        return Operand("=", kind, values.shape, literal=values.astype(kind))
    if not (match := SEEDED.fullmatch(text)):
        raise SystemExit(f"{case.name}: {text} is no operand")
    return Operand(
        match["role"],
        case.type if match["type"] == "T" else match["type"],
        tuple(int(size) for size in (match["shape"] or "").split(",") if size),
        (float(match["low"]), float(match["high"])) if match["low"] else None,
        float(match["scale"]) if match["scale"] else None,
        int(match["zero"]) if match["zero"] else None,
    )


def settings(words: list[str], case: Case, random: np.random.Generator) -> dict[str, Any]:
    """Of `name=value` words, where a value is JSON, a word, or the list of a seeded constant."""

    def value(text: str) -> Any:
        if text.startswith("=") and (seeded := operand(text, case)):
            return seeded.values(random).ravel().tolist()
        return text if text[0].isalpha() and text not in ("true", "false") else json.loads(text)

    return {name: value(text) for name, text in (word.split("=", 1) for word in words)}


def read(path: Path) -> Table:
    table, sizes, domain = Table(), dict[str, str](), ""
    text = re.sub(r"\n +", " ", re.sub(r"#.*", "", path.read_text()))
    for line in filter(None, map(str.strip, text.splitlines())):
        line = re.sub(r"\b[a-z]+(?=[],])", lambda word: sizes.get(word[0], word[0]), line)
        if match := re.fullmatch(r"(\w+) = (\S+)", line):
            sizes[match[1]] = match[2]
        elif line.startswith("["):
            domain = line.strip("[]")
        elif "!" in line:
            names, reason = line.split("!")
            table.untimed |= {qualified(domain, name): reason.strip() for name in names.split()}
        else:
            names, kinds, operands, options, results = (line + "||").split("|")[:5]
            for name in names.split():
                for kind in kinds.split():
                    whole = qualified(domain, f"{name}:{kind}")
                    rest = operands.split(), options.strip(), results.split()
                    operator = name.split("/")[0]
                    table.cases.append(Case(path.stem, domain, operator, whole, kind, *rest))
    return table


def qualified(domain: str, name: str) -> str:
    return f"{domain}.{name}" if domain else name
