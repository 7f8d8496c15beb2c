"""What the cases are made of: seeded tensors with random scales, and the list of all cases."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from flatmodel import Array, Operator, Subgraph, Tensor, chain
from runtimes import Peer, reference

REAL = ("float32", "int8", "uint8", "int16")
Shape = tuple[int, ...]


@dataclass
class Case:
    name: str
    subgraphs: list[Subgraph]
    peer: Peer  # what gives the expected values


class Maker:
    def __init__(self, seed: list[int]) -> None:
        self.random = np.random.default_rng(seed)
        self.cases: list[Case] = []

    def model(self, name: str, *subgraphs: Subgraph, peer: Peer = reference) -> None:
        self.cases.append(Case(name, list(subgraphs), peer))

    def case(
        self,
        name: str,
        inputs: Sequence[Tensor | None],
        outputs: Tensor | list[Tensor],
        options: Any = None,
        peer: Peer = reference,
    ) -> None:
        results = outputs if isinstance(outputs, list) else [outputs]
        subgraph = chain(Operator(name, list(inputs), results, options))
        kinds = [subgraph.inputs[0].type] + [x.type for x in inputs if x and len(x.shape) > 1]
        self.model("-".join([name.lower(), *dict.fromkeys(kinds)]), subgraph, peer=peer)

    def tensor(self, kind: str, shape: Shape = (), reach: float = 4) -> Tensor:
        """A tensor whose real values lie within about `reach` of zero."""
        if kind not in ("int8", "uint8", "int16"):
            return Tensor(kind, shape, bounds=(-reach, reach))
        scale = reach * self.random.uniform(0.7, 1.4) / (32768 if kind == "int16" else 128)
        zero = {"int8": 0, "uint8": 128}.get(kind, 0)
        zero += 0 if kind == "int16" else int(self.random.integers(-40, 40))
        return Tensor(kind, shape, [scale], zero)

    def positive(self, kind: str, shape: Shape, reach: float = 4) -> Tensor:
        tensor = self.tensor(kind, shape, reach)
        if not tensor.scales:
            return replace(tensor, bounds=(max(reach / 40, kind != "float32"), reach))
        return replace(tensor, bounds=(tensor.zero + 1, np.iinfo(kind).max))

    def values(self, tensor: Tensor) -> Array:
        if tensor.type == "bool":
            return np.asarray(self.random.random(tensor.shape) < 0.5)
        if "float" in tensor.type:
            low, high = tensor.bounds or (-1, 1)
            reals = self.random.uniform(low, high, tensor.shape)
            return np.asarray(np.round(reals, 3), tensor.type)  # short in the stored cases
        low, high = tensor.bounds or (np.iinfo(tensor.type).min, np.iinfo(tensor.type).max)
        return np.asarray(self.random.integers(int(low), int(high) + 1, tensor.shape), tensor.type)

    def filled(self, tensor: Tensor) -> Tensor:
        return replace(tensor, data=self.values(tensor))

    def weights(self, kind: str, shape: Shape, axis: int | None = None) -> Tensor:
        """Within about 1/2 of zero, with a scale for each index of `axis`."""
        if kind in ("float32", "uint8"):
            return self.filled(self.tensor(kind, shape, 0.5))
        most = {"int4": 7, "int8": 127, "int16": 32767}[kind]
        scales = self.random.uniform(0.3, 0.6, 1 if axis is None else shape[axis]) / most
        data = self.random.integers(-most, most + 1, shape)
        return Tensor(kind, shape, list(scales), axis=axis or 0, data=data)

    def bias(self, x: Tensor, weights: Tensor, count: int, kind: str | None = None) -> Tensor:
        if x.type == "float32":
            return self.weights("float32", (count,))
        scales = [float(np.float32(x.scales[0]) * np.float32(scale)) for scale in weights.scales]
        data = self.random.uniform(-1, 1, count) / scales
        return Tensor(
            kind or ("int64" if x.type == "int16" else "int32"), (count,), scales, data=data
        )


def constant(values: Any, kind: str = "int32") -> Tensor:
    data = np.asarray(values, kind)
    return Tensor(kind, data.shape, data=data)


def like(tensor: Tensor, shape: Shape | None = None) -> Tensor:
    return replace(tensor, shape=tensor.shape if shape is None else shape, data=None)


def fixed(kind: str, shape: Shape, scale: float, zero: int) -> Tensor:
    """A result whose quantisation the operator prescribes, given for int8."""
    if kind == "float32":
        return Tensor(kind, shape)
    if kind == "int16":
        return Tensor(kind, shape, [1 / 32768])
    return Tensor(kind, shape, [scale], zero + 128 * (kind == "uint8"))
