"""Rewrites the `output` comments of XML test cases with what ONNX Runtime computes.

Usage: record_outputs.py CASE.xml...

The cases are read here, not by ingot, so that no expected value passes through the code under
test. Each input needs an `input` comment, and values must be inline.
"""

import re
import sys
import textwrap
from pathlib import Path
from urllib.parse import unquote
from xml.etree import ElementTree

import numpy as np
import onnx
from folders import Array, graph_of, kind_of, model_of, run_onnx_runtime
from onnx import helper, numpy_helper

ML_OPSET = 3
INPUT_COMMENT = re.compile(r"<!-- input (\S+): (.*?)-->", re.DOTALL)
OUTPUT_COMMENT = re.compile(r"<!-- output .*?-->\n", re.DOTALL)


def names(text: str) -> list[str]:
    return ["" if word == "-" else unquote(word) for word in text.split()]


def array(element: ElementTree.Element, text: str) -> Array:
    dtype = np.dtype(element.attrib["type"])
    values = [float(word) if dtype.kind == "f" else int(word) for word in text.split()]
    return np.array(values, dtype).reshape([int(size) for size in element.attrib["shape"].split()])


def declaration(port: ElementTree.Element) -> onnx.ValueInfoProto:
    shape = [int(size) if size.isdigit() else size for size in port.attrib["shape"].split()]
    code = helper.np_dtype_to_tensor_dtype(np.dtype(port.attrib["type"]))
    return helper.make_tensor_value_info(unquote(port.attrib["name"]), code, shape)


def attribute(kind: str, text: str) -> object:
    if kind == "STRING":
        return text
    if kind == "STRINGS":
        return text.split()
    values = [float(word) if kind.startswith("FLOAT") else int(word) for word in text.split()]
    return values if kind.endswith("S") else values[0]


def node(element: ElementTree.Element, opset: int) -> onnx.NodeProto:
    fields = dict(element.attrib)
    domain, _, op = fields.pop("op").rpartition(".")
    schema = onnx.defs.get_schema(op, ML_OPSET if domain else opset, domain)
    inputs, outputs = names(fields.pop("inputs")), names(fields.pop("outputs"))
    result = helper.make_node(op, inputs, outputs, domain=domain)
    for name, text in fields.items():
        value = attribute(kind_of(schema.attributes[name]), text)
        result.attribute.append(helper.make_attribute(name, value))
    for child in element.findall("graph"):
        body = graph(child, opset, {})
        body.input.extend(declaration(port) for port in child.findall("input"))
        result.attribute.append(helper.make_attribute(child.attrib["as"], body))
    return result


def graph(element: ElementTree.Element, opset: int, inputs: dict[str, Array]) -> onnx.GraphProto:
    nodes = [node(child, opset) for child in element.findall("node")]
    outputs = [unquote(child.attrib["name"]) for child in element.findall("output")]
    constants = [
        numpy_helper.from_array(array(child, child.text or ""), unquote(child.attrib["name"]))
        for child in element.findall("constant")
    ]
    return graph_of(nodes, inputs, outputs, constants)


def output_comment(name: str, values: Array) -> str:
    numbers = values.astype(np.uint8) if values.dtype == np.bool_ else values
    words = " ".join(str(number).removesuffix(".0") for number in numbers.flat)
    text = f"<!-- output {name} [{' '.join(map(str, values.shape))}]: {words} -->"
    return textwrap.fill(text, 100, subsequent_indent="     ", break_on_hyphens=False) + "\n"


def record(path: Path) -> None:
    text = OUTPUT_COMMENT.sub("", path.read_text())
    root = ElementTree.fromstring(text)
    opset, given = int(root.get("opset", "21")), dict(INPUT_COMMENT.findall(text))
    inputs = {
        unquote(child.attrib["name"]): array(child, given[child.attrib["name"]])
        for child in root.findall("input")
    }
    model = model_of(graph(root, opset, inputs), opset)
    model.opset_import.append(helper.make_opsetid("ai.onnx.ml", ML_OPSET))
    outputs = zip(root.findall("output"), run_onnx_runtime(model, inputs), strict=True)
    comments = "".join(output_comment(child.attrib["name"], values) for child, values in outputs)
    path.write_text(text.replace("<graph", comments + "<graph", 1))


if __name__ == "__main__":
    for argument in sys.argv[1:]:
        record(Path(argument))
