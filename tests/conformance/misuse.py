"""Damages one input of each standard operator, and checks that ingot explains its refusal.

The models start as ONNX's node cases. Those that ONNX's own checker then rejects must be refused by
a record's check, and none may fail inside a lowering.
"""

import argparse
import json
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
import onnx
from folders import Array, graph_of
from onnx import numpy_helper

CASES = Path(onnx.__path__[0], "backend/test/data/node")
INTERNAL = "cannot be compiled"

DAMAGE: dict[str, Callable[[Array], Array]] = {
    "type": lambda x: x.astype(np.float32 if x.dtype == np.bool_ else np.bool_),
    "scalar": lambda x: np.array(x.flat[0]),
    "longer": lambda x: np.concatenate([np.atleast_1d(x)] * 3, -1),
}


def examples() -> Iterator[tuple[onnx.ModelProto, list[Array]]]:
    """The first case of each operator that is one node on numeric tensors."""
    seen = set()
    for case in sorted(CASES.iterdir()):
        model = onnx.load(case / "model.onnx")
        op, ports = model.graph.node[0].op_type, model.graph.input
        if len(model.graph.node) > 1 or op in seen:
            continue
        if all(port.type.HasField("tensor_type") for port in ports):
            files = [case / f"test_data_set_0/input_{i}.pb" for i in range(len(ports))]
            arrays = [numpy_helper.to_array(onnx.load_tensor(file)) for file in files]
            if all(x.dtype.kind in "biuf" and x.size for x in arrays):
                seen.add(op)
                yield model, arrays


def with_inputs(model: onnx.ModelProto, arrays: list[Array]) -> onnx.ModelProto:
    """Inputs after the first become constants, since their values may decide shapes."""
    first, *rest = zip((port.name for port in model.graph.input), arrays, strict=True)
    constants = [numpy_helper.from_array(values, name) for name, values in rest]
    outputs = [port.name for port in model.graph.output]
    graph = graph_of(model.graph.node, dict([first]), outputs, constants)
    return onnx.helper.make_model(graph, opset_imports=model.opset_import)


def is_valid(model: onnx.ModelProto) -> bool:
    try:
        onnx.shape_inference.infer_shapes(model, check_type=True, strict_mode=True)
    except onnx.shape_inference.InferenceError:
        return False
    return True


def write_models(folder: Path) -> list[Path]:
    paths = []
    for model, arrays in examples():
        for position, values in enumerate(arrays):
            for kind, damage in DAMAGE.items():
                changed = [*arrays[:position], damage(values), *arrays[position + 1 :]]
                if not is_valid(damaged := with_inputs(model, changed)):
                    paths.append(folder / f"{model.graph.node[0].op_type}_{position}_{kind}.onnx")
                    onnx.save(damaged, paths[-1])
    return paths


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ingot")
    parser.add_argument("folder", type=Path, help="emptied, then filled with the models")
    arguments = parser.parse_args()
    shutil.rmtree(arguments.folder, ignore_errors=True)
    arguments.folder.mkdir(parents=True)
    command = [arguments.ingot, "verify", "--json", *write_models(arguments.folder)]
    cases = json.loads(subprocess.run(command, capture_output=True, check=False).stdout)["cases"]
    faults = [case for case in cases if case["result"] != "refused" or INTERNAL in case["message"]]
    for case in faults:
        print(f"{case['path']}: {case['message'] or 'accepted'}")
    print(f"{len(cases) - len(faults)} of {len(cases)} invalid models are refused with a reason")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
