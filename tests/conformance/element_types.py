"""Writes a case folder for each standard operator, with a node for each type that ONNX allows it.

ONNX Runtime lacks most of these kernels. It then computes the same values in a type that it has,
and the result is rounded once. Narrow floats always go that way, since ingot promises one rounding.
"""

import argparse
import copy
import shutil
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import onnx
from folders import REFUSALS, Array, graph_of, model_of, run_onnx_runtime
from onnx import TensorProto, helper, numpy_helper
from usages import Example, examples

NEWEST = 26  # that ONNX Runtime runs
NOT_NUMBERS = ("string", "complex64", "complex128", "undefined")
TYPES = {
    f"tensor({name.lower()})": helper.tensor_dtype_to_np_dtype(code)
    for name, code in TensorProto.DataType.items()
    if name.lower() not in NOT_NUMBERS
}


def model_for(nodes: list[onnx.NodeProto], inputs: dict[str, Array], opset: int) -> onnx.ModelProto:
    outputs = [name for node in nodes for name in node.output if name]
    return model_of(graph_of(nodes, inputs, outputs, []), opset)


def is_integer(dtype: np.dtype[np.generic]) -> bool:
    return "int" in dtype.name


def converted(x: Array, dtype: np.dtype[np.generic]) -> Array:
    """Floats become small positive integers, which no operator overflows or divides badly by."""
    if is_integer(dtype) and x.dtype.kind == "f":
        x = np.array(np.abs(np.round(np.nan_to_num(x, posinf=1, neginf=1) * 2)) % 3 + 1)
    elif dtype.name.startswith("uint"):
        x = np.array(np.abs(x))
    return x.astype(dtype)


def retyped(example: Example) -> Iterator[tuple[str, list[str], dict[str, Array]]]:
    """For each type of each type parameter: a label, the inputs that have it, and all values."""
    ports = example.schema.inputs
    for parameter in example.schema.type_constraints:
        names = [
            name
            for i, name in enumerate(example.node.input)
            if name and ports[min(i, len(ports) - 1)].type_str == parameter.type_param_str
        ]
        for dtype in (TYPES[key] for key in parameter.allowed_type_strs if names and key in TYPES):
            changed = {name: converted(example.inputs[name], dtype) for name in names}
            yield f"{parameter.type_param_str}_{dtype.name}", names, example.inputs | changed


def result_types(model: onnx.ModelProto) -> list[np.dtype[np.generic]]:
    inferred = onnx.shape_inference.infer_shapes(model, check_type=True, strict_mode=True)
    codes = [port.type.tensor_type.elem_type for port in inferred.graph.output]
    return [helper.tensor_dtype_to_np_dtype(code) for code in codes]


def expected(example: Example, names: list[str], inputs: dict[str, Array]) -> list[Array] | None:
    try:
        wanted = result_types(model_for([example.node], inputs, example.opset))
    except (onnx.shape_inference.InferenceError, KeyError):
        return None
    own = inputs[names[0]].dtype
    stand_ins = [own.name] if own.kind in "biu" or own == np.float64 else []
    # No other type can stand in where the type decides the saturation, and bool is no number.
    if own != np.bool_ and not (is_integer(own) and example.node.op_type.startswith("Q")):
        stand_ins += ["int32", "int64"] * is_integer(own) + ["float32"]
    for stand_in in stand_ins:
        given = inputs | {name: inputs[name].astype(stand_in) for name in names}
        try:
            results = run_onnx_runtime(model_for([example.node], given, example.opset), given)
        except REFUSALS:
            continue
        return [y.astype(dtype) for y, dtype in zip(results, wanted, strict=True)]
    return None


def write_case(example: Example, folder: Path) -> int:
    """Gives the number of nodes."""
    nodes, outputs = [], []
    inputs: dict[str, Array] = {}
    for label, names, values in retyped(example):
        results = expected(example, names, values)
        if results is None:
            continue
        node = copy.deepcopy(example.node)
        node.name = label
        for ports in (node.input, node.output):
            ports[:] = [name and f"{name}_{label}" for name in ports]
        nodes.append(node)
        inputs |= {f"{name}_{label}": x for name, x in values.items()}
        outputs += results
    if nodes:
        data = folder / "test_data_set_0"
        data.mkdir(parents=True)
        onnx.save(model_for(nodes, inputs, example.opset), folder / "model.onnx")
        for kind, arrays in (("input", list(inputs.values())), ("output", outputs)):
            for position, x in enumerate(arrays):
                onnx.save_tensor(numpy_helper.from_array(x), data / f"{kind}_{position}.pb")
    return len(nodes)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="emptied, then filled with the cases")
    folder = parser.parse_args().folder
    shutil.rmtree(folder, ignore_errors=True)
    np.seterr(all="ignore")
    counts = []
    for example in examples():
        if example.schema.since_version <= NEWEST:
            example.opset = min(example.opset, NEWEST)
            counts.append(write_case(example, folder / example.node.op_type))
    print(f"{sum(counts)} pairs of an operator and a type, in {np.count_nonzero(counts)} cases")


if __name__ == "__main__":
    main()
