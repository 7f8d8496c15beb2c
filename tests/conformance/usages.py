"""One valid use of each standard operator, taken from ONNX's node cases."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import onnx
from folders import Array
from onnx import numpy_helper

CASES = Path(onnx.__path__[0], "backend/test/data/node")


@dataclass
class Example:
    node: onnx.NodeProto
    opset: int
    inputs: dict[str, Array]

    @property
    def schema(self) -> onnx.defs.OpSchema:
        return onnx.defs.get_schema(self.node.op_type, self.opset)


def is_plain(model: onnx.ModelProto) -> bool:
    """A single standard node without subgraphs, between tensors."""
    node, *others = model.graph.node
    ports = [*model.graph.input, *model.graph.output]
    return (
        not (others or node.domain)
        and not any(attribute.HasField("g") for attribute in node.attribute)
        and all(port.type.HasField("tensor_type") for port in ports)
    )


def examples() -> Iterator[Example]:
    """The case with the most inputs, of those that ingot passes and NumPy has the types of."""
    failures = Path(__file__).with_name("known_failures.txt").read_text().split()
    chosen: dict[str, Example] = {}
    for case in sorted(CASES.iterdir()):
        if case.name in failures or "_expanded" in case.name:
            continue
        model = onnx.load(case / "model.onnx")
        if not is_plain(model):
            continue
        node = model.graph.node[0]
        if node.op_type in chosen and len(model.graph.input) <= len(chosen[node.op_type].inputs):
            continue
        inputs = {
            port.name: numpy_helper.to_array(
                onnx.load_tensor(case / f"test_data_set_0/input_{i}.pb")
            )
            for i, port in enumerate(model.graph.input)
        }
        if all(x.dtype.kind in "biuf" and 0 < x.size < 5000 for x in inputs.values()):
            chosen[node.op_type] = Example(node, model.opset_import[0].version, inputs)
    yield from chosen.values()
