"""Copies ONNX's node tests with a ranged dimension N: the first input's first axis, or its last.

That axis of the other inputs becomes N too, if it has the same size;
a last axis only at the same rank."""

import shutil
import sys
from collections import Counter
from pathlib import Path

import onnx

MOST_SIZE, CASES_OF_AN_OPERATOR = 64, 4


def make_ranged(source: Path, folder: Path, axis: int) -> None:
    model = onnx.load(source / "model.onnx")
    shapes = [port.type.tensor_type.shape.dim for port in model.graph.input]
    if not shapes or len(shapes[0]) < 1 - axis or not 1 < shapes[0][axis].dim_value <= MOST_SIZE:
        return
    size, rank = shapes[0][axis].dim_value, len(shapes[0])
    for dims in shapes:
        is_alike = len(dims) == rank or (axis == 0 and len(dims) > 0)
        if is_alike and dims[axis].dim_value == size and (rank > 1 or dims is shapes[0]):
            dims[axis].dim_param = "N"
    for port in model.graph.output:
        port.type.tensor_type.ClearField("shape")
    shutil.copytree(source, folder, dirs_exist_ok=True)
    onnx.save(model, folder / "model.onnx")


def main() -> None:
    seen: Counter[str] = Counter()
    for source in sorted(Path(onnx.__path__[0], "backend/test/data/node").iterdir()):
        graph = onnx.load(source / "model.onnx").graph
        types = [port.type.tensor_type.elem_type for port in [*graph.input, *graph.output]]
        is_plain = not {onnx.TensorProto.UNDEFINED, onnx.TensorProto.STRING} & set(types)
        seen[graph.node[0].op_type] += len(graph.node) == 1
        if (
            len(graph.node) == 1
            and is_plain
            and seen[graph.node[0].op_type] <= CASES_OF_AN_OPERATOR
        ):
            for name, axis in (("first", 0), ("last", -1)):
                make_ranged(source, Path(sys.argv[1], f"{source.name}.{name}"), axis)


if __name__ == "__main__":
    main()
