"""Stores one case of each operator and type for `make test`: as a .tflite file, and as an XML case
with the peer's values. The cases of a group share one graph, if none of them has subgraphs.

Usage: store_cases.py INGOT TFLITE_FOLDER XML_FOLDER
"""

import copy
import itertools
import sys
from collections import defaultdict
from pathlib import Path

import numpy as np
from against_each import PEERS
from against_litert import all_cases
from ai_edge_litert import schema_py_generated as schema
from case_files import Array, Calls, write_xml_case
from cases_rounding import lstm_and_dense
from flatbuffers import flexbuffers
from flatmodel import Operator, Subgraph, Tensor, chain, encode, options, pack
from recipes import Case, Maker, constant

REMEMBERING = "lstms", "simple_cells", "streams", "variables", "if_variable", "while_variable"


def store(ingot: str, model: Path, xml: Path, cases: list[tuple[Case, Calls]]) -> None:
    whole, given = Subgraph([], [], []), dict[Tensor, list[Array]]()
    results: Calls = [[] for _ in range(3 if model.stem in REMEMBERING else 1)]
    for case, calls in cases:
        inputs = case.subgraphs[0].inputs
        given = {x: [call[i] for call in calls] for i, x in enumerate(inputs)} | given
        own = [[given[x][call] for x in inputs] for call in range(len(results))]
        for gathered, more in zip(results, case.peer(encode(case.subgraphs), own), strict=True):
            gathered += more
        first, *others = copy.deepcopy(case.subgraphs, {id(x): x for x in inputs})
        whole.operators += first.operators
        whole.outputs += first.outputs
    whole.inputs = list(given)
    model.write_bytes(encode([whole, *others]))
    calls = [[values[call] for values in given.values()] for call in range(len(results))]
    write_xml_case(ingot, model, xml, calls, results)


def store_unknown_operators(folder: Path) -> None:
    x, gained, packed, flexed, y = (Tensor("float32", (3,)) for _ in range(5))
    settings = bytes(flexbuffers.Dumps({"gain": 2.5, "mode": "up", "offsets": [1, 2, 3]}))
    custom = [
        Operator("acme.Gain", [x], [gained], None, settings),
        Operator("Packed", [gained], [packed], None, bytes([7, 0, 0, 0])),
    ]
    others = [Operator("FlexErf", [x], [flexed], None, b""), Operator("SKIP_GRAM", [flexed], [y])]
    scratch = Tensor("uint8", (64,))  # as Vela's: no input, and no data
    for name in "ethos-u", "edgetpu-custom-op":
        whole = Subgraph([Operator(name, [x, scratch], [y], None, b"")], [x], [y])
        (folder / f"{name}.tflite").write_bytes(encode([whole]))
    (folder / "custom.tflite").write_bytes(encode([chain(*custom)]))
    (folder / "unsupported.tflite").write_bytes(encode([chain(*others)]))


def store_unread_fields(folder: Path) -> None:
    x, y, w = Tensor("float32", (1, 1)), Tensor("float32", (1, 1)), constant([[2]], "float32")
    dense = Operator("FULLY_CONNECTED", [x, w], [y], options("FullyConnected", quantSpec=[1]))
    (folder / "quant_spec.tflite").write_bytes(encode([chain(dense)]))
    # The options of ADD have a second field, which those of MUL might one day.
    product = Operator("MUL", [x, w], [y], options("Add", potScaleInt16=False))
    model = schema.ModelT.InitFromPackedBuf(encode([chain(product)]), 0)
    model.subgraphs[0].operators[0].builtinOptionsType = schema.BuiltinOptions.MulOptions
    (folder / "newer_field.tflite").write_bytes(pack(model))
    model = schema.ModelT.InitFromPackedBuf((folder / "sparse_weights.tflite").read_bytes(), 0)
    sparsity = next(x.sparsity for x in model.subgraphs[0].tensors if x.sparsity)
    sparsity.dimMetadata[1].format = schema.DimensionType.SPARSE_CSR + 1
    (folder / "newer_sparsity.tflite").write_bytes(pack(model))


def store_each_runtime(ingot: str, model: Path, folder: Path) -> None:
    """The first seeded LSTM and dense layer on which the two runtimes part, as a case for each."""
    for seed in itertools.count():
        maker = Maker([seed])
        graph = lstm_and_dense(maker, 2, 12)
        calls = [[maker.values(graph.inputs[0])] for _ in range(3)]
        model.write_bytes(encode([graph]))
        results = {name: peer(model.read_bytes(), calls) for name, peer in PEERS.items()}
        if not np.array_equal(results["litert"], results["tflite-micro"]):
            break
    for name, expected in results.items():
        case = folder / f"match_{name.replace('-', '_')}.xml"
        write_xml_case(ingot, model, case, calls, expected)
        case.write_text(case.read_text() + f"<!-- options: match={name} -->\n")


def main(ingot: str, models: str, xml: str) -> None:
    chosen: dict[str, dict[str, tuple[Case, Calls]]] = defaultdict(dict)
    for group, case, calls in all_cases():
        kind = case.name.rsplit("-", 1)[0]
        chosen[group if len(case.subgraphs) == 1 else kind][kind] = case, calls
    for name, cases in chosen.items():
        store(ingot, Path(models, f"{name}.tflite"), Path(xml, f"{name}.xml"), list(cases.values()))
    store_unknown_operators(Path(models))
    store_unread_fields(Path(models))
    store_each_runtime(
        ingot, Path(models, "lstm_and_dense.tflite"), Path(xml).with_name("quantization")
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
