"""Damages one input or attribute of each standard operator, and checks how ingot takes it.

A node that ONNX's own inference then rejects must be refused. Every refusal must come from the
operator's record, in the model's own terms, and every node that is accepted must run.
"""

import argparse
import copy
import json
import re
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np
import onnx
from folders import Array, graph_of, kind_of, model_of
from onnx import helper, numpy_helper
from usages import Example, examples

HUGE = 2**63 - 1
OUT_OF_RANGE = "out of range at run time"

# A Lua error, or the complaint of a primitive that the record should not have built.
INTERNAL = re.compile(r"cannot be compiled|\b(Map|View|Reduce|Prefix|Sort|Call)\b|\"%\d")

# ONNX's inference rejects these, but their meaning is plain: one value at another rank, an empty
# list for an omitted one, and a flag that is not 1. It also fails on every use of one operator.
TOLERATED = re.compile(
    r"(Window|DFT|STFT|Dropout|MelWeightMatrix|OneHot|Range) \w+_vector|TopK k_scalar"
    r"| (pads|strides|dilations|output_padding|output_shape)_none|Conv\w* kernel_shape_none"
    r"|Split split_empty| (training_mode|transA|transB)_|MeanVarianceNormalization"
)

TENSORS: dict[str, Callable[[Array], Array]] = {
    "type": lambda x: x.astype(np.float32 if x.dtype == np.bool_ else np.bool_),
    "scalar": lambda x: np.array(x.flat[0]),
    "vector": lambda x: x.ravel(),
    "deeper": lambda x: np.stack([x, x]),
    "longer": lambda x: np.concatenate([np.atleast_1d(x)] * 3, -1),
    "empty": lambda x: np.atleast_1d(x)[..., :0],
}
NUMBERS = {"zero": 0, "negative": -9, "huge": HUGE, "lowest": -HUGE - 1}
ATTRIBUTES: dict[str, dict[str, object]] = {
    "INT": {**NUMBERS, "text": "one"},
    "FLOAT": {"nan": float("nan"), "zero": 0.0},
    "STRING": {"unknown": "nonsense"},
    "INTS": {"none": [], "long": [1] * 9},
}


def with_attribute(example: Example, name: str, value: object) -> Example:
    node = copy.deepcopy(example.node)
    others = [attribute for attribute in node.attribute if attribute.name != name]
    kind = onnx.AttributeProto.INTS if value == [] else None
    given = [] if value is None else [helper.make_attribute(name, value, attr_type=kind)]
    node.ClearField("attribute")
    node.attribute.extend(others + given)
    return replace(example, node=node)


def damaged(example: Example) -> Iterator[tuple[str, Example]]:
    for name, x in example.inputs.items():
        values = {kind: damage(x) for kind, damage in TENSORS.items()}
        if x.dtype == np.int64:
            values |= {kind: np.full_like(x, number) for kind, number in NUMBERS.items()}
        for kind, value in values.items():
            yield f"{name}_{kind}", replace(example, inputs=example.inputs | {name: value})
        node = copy.deepcopy(example.node)
        node.input[:] = ["" if port == name else port for port in node.input]
        yield f"{name}_omitted", replace(example, node=node)
    stated = {attribute.name: attribute for attribute in example.node.attribute}
    for name, declared in example.schema.attributes.items():
        settings = dict(ATTRIBUTES.get(kind_of(declared), {}))
        if kind_of(declared) == "INTS":
            length = len(stated[name].ints) if name in stated else 4 if name == "pads" else 2
            settings |= {kind: [number] * length for kind, number in NUMBERS.items()}
        for kind, setting in (settings | {"omitted": None} if name in stated else settings).items():
            yield f"{name}_{kind}", with_attribute(example, name, setting)


def model_for(cases: dict[str, Example]) -> onnx.ModelProto:
    """The nodes side by side. Integers are constants, since their values may decide shapes."""
    nodes, inputs, constants = [], {}, []
    for label, example in cases.items():
        node = copy.deepcopy(example.node)
        node.name = label
        for ports in (node.input, node.output):
            ports[:] = [name and f"{label}.{name}" for name in ports]
        nodes.append(node)
        for position, (name, x) in enumerate(example.inputs.items()):
            if x.dtype.kind == "i" or position > 0 or x.ndim == 0:
                constants.append(numpy_helper.from_array(x, f"{label}.{name}"))
            else:
                inputs[f"{label}.{name}"] = x
    outputs = [name for node in nodes for name in node.output if name]
    return model_of(graph_of(nodes, inputs, outputs, constants), example.opset)


def is_valid(example: Example) -> bool:
    try:
        model = model_for({"node": example})
        onnx.shape_inference.infer_shapes(model, check_type=True, strict_mode=True)
    except onnx.shape_inference.InferenceError:
        return False
    return True


def ask(command: list[str], cases: dict[str, Example], path: Path) -> dict[str, str]:
    """The errors that the command reports, by node or else under another key."""
    onnx.save(model_for(cases), path)
    try:
        result = subprocess.run([*command, "--json", path], capture_output=True, timeout=60)
    except subprocess.TimeoutExpired:
        return {"": "it took over a minute"}
    if result.returncode not in (0, 1):
        return {"": f"the exit status is {result.returncode}"}
    report = json.loads(result.stdout)
    if "cases" in report:
        return {case["path"]: case["message"] for case in report["cases"] if case["message"]}
    errors = [found for found in report["diagnostics"] if found["severity"] == "error"]
    return {found["node"] or "": found["text"] for found in errors}


def faults(ingot: str, cases: dict[str, Example], path: Path) -> Iterator[str]:
    errors = ask([ingot, "check"], cases, path.with_suffix(".onnx"))
    for label, text in errors.items():
        if label not in cases or INTERNAL.search(text.partition(": ")[2]):
            yield text
    if "" in errors:
        return
    accepted = {label: case for label, case in cases.items() if label not in errors}
    for label, case in accepted.items():
        if not is_valid(case) and not TOLERATED.search(f"{path.name} {label}"):
            yield f"{label} is accepted"
    if accepted:
        failures = ask([ingot, "verify"], accepted, path.with_suffix(".accepted.onnx"))
        yield from (text for text in failures.values() if OUT_OF_RANGE not in text)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ingot")
    parser.add_argument("folder", type=Path, help="emptied, then filled with the models")
    parser.add_argument("operators", nargs="*", help="all by default")
    arguments = parser.parse_args()
    shutil.rmtree(arguments.folder, ignore_errors=True)
    arguments.folder.mkdir(parents=True)
    nodes = wrong = 0
    for example in examples():
        op = example.node.op_type
        if example.inputs and op in (arguments.operators or [op]):
            cases = dict(damaged(example))
            nodes += len(cases)
            for fault in faults(arguments.ingot, cases, arguments.folder / op):
                print(f"{op}: {fault}", flush=True)
                wrong += 1
    print(f"{nodes} damaged nodes, {wrong} faults")
    return wrong > 0


if __name__ == "__main__":
    sys.exit(main())
