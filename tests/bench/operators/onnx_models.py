"""A case of onnx.txt as a model. Its settings are attributes, `opset`, and `forest=[trees,depth]`
for a tree ensemble; or else nodes in ONNX's own syntax within braces, which read the operands as
a, b, c... and make y. Its results are the number of outputs."""

import string
from typing import Any

import numpy as np
import onnx
import table
from onnx import helper, numpy_helper
from workloads import Array

OPSETS = {"": 23, "ai.onnx.ml": 3, "com.microsoft": 1}


def forest(case: table.Case, trees: int, depth: int, features: int) -> dict[str, Any]:
    """Uneven trees, as boosting grows them: below the root, one branch in five ends early."""
    random = np.random.default_rng(2)
    branches: list[tuple[int, list[tuple[bool, int]]]] = []
    leaves: list[int] = []

    def grow(tree: int, level: int) -> tuple[bool, int]:
        if level == depth or level and random.random() < 0.2:
            leaves.append(tree)
            return True, len(leaves) - 1
        index = len(branches)
        branches.append((tree, []))
        branches[index][1].extend(grow(tree, level + 1) for _ in range(2))
        return False, index

    roots = [grow(tree, 0)[1] for tree in range(trees)]
    tested = random.integers(0, features, len(branches)).tolist()
    splits = random.uniform(-3, 3, len(branches)).astype(np.float32)
    weights = random.uniform(-1, 1, len(leaves)).astype(np.float32)
    sides = {"true": [pair[0] for _, pair in branches], "false": [pair[1] for _, pair in branches]}
    if case.operator == "TreeEnsemble":
        return {
            "tree_roots": roots,
            "nodes_featureids": tested,
            "nodes_modes": numpy_helper.from_array(np.zeros(len(branches), np.uint8)),
            "nodes_splits": numpy_helper.from_array(splits),
            "leaf_targetids": [0] * len(leaves),
            "leaf_weights": numpy_helper.from_array(weights),
            **{f"nodes_{side}leafs": [int(c[0]) for c in to] for side, to in sides.items()},
            **{f"nodes_{side}nodeids": [c[1] for c in to] for side, to in sides.items()},
        }
    owners, blank = [tree for tree, _ in branches] + leaves, [0] * len(leaves)
    columns = {
        "treeids": owners,
        "nodeids": list(range(len(owners))),
        "featureids": tested + blank,
        "modes": ["BRANCH_LEQ"] * len(branches) + ["LEAF"] * len(leaves),
        "values": splits.tolist() + [0.0] * len(leaves),
    }
    for side, children in sides.items():
        columns[f"{side}nodeids"] = [i + is_leaf * len(branches) for is_leaf, i in children] + blank
    order = np.argsort(owners, kind="stable")
    classifies = case.operator.endswith("Classifier")
    votes = {
        "treeids": leaves,
        "nodeids": list(range(len(branches), len(owners))),
        "ids": [tree % 3 * classifies for tree in leaves],
        "weights": weights.tolist(),
    }
    return {f"nodes_{name}": [column[i] for i in order] for name, column in columns.items()} | {
        f"{'class' if classifies else 'target'}_{name}": column for name, column in votes.items()
    }


def build(case: table.Case) -> tuple[bytes, dict[str, Array]]:
    """The model, and its inputs."""
    random = np.random.default_rng(1)
    names, inputs, constants = [], {}, []
    for name, text in zip(string.ascii_lowercase, case.operands, strict=False):
        operand = table.operand(text, case)
        names.append(name if operand else "")
        if operand and operand.role:
            constants.append(numpy_helper.from_array(operand.values(random), name))
        elif operand:
            inputs[name] = operand.values(random)
    outputs = ["y", *(f"y{k}" for k in range(1, int(case.results[0]) if case.results else 1))]
    opsets = dict(OPSETS)
    if case.settings.startswith("{"):
        nodes = list(onnx.parser.parse_graph(f"nodes () => () {case.settings}").node)
    else:
        attributes = table.settings(case.settings.split(), case, random)
        opsets[case.domain] = attributes.pop("opset", opsets.get(case.domain, 1))
        if "forest" in attributes:
            trees, depth = attributes.pop("forest")
            attributes |= forest(case, trees, depth, inputs["a"].shape[1])
        nodes = [helper.make_node(case.operator, names, outputs, domain=case.domain, **attributes)]
    ports = [
        helper.make_tensor_value_info(name, helper.np_dtype_to_tensor_dtype(x.dtype), x.shape)
        for name, x in inputs.items()
    ]
    results = [helper.make_empty_tensor_value_info(name) for name in outputs]
    graph = helper.make_graph(nodes, "case", ports, results, constants)
    imports = [helper.make_opsetid(*pair) for pair in opsets.items()]
    model = helper.make_model(graph, opset_imports=imports, ir_version=11)
    return bytes(model.SerializeToString()), inputs
