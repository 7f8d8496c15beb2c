"""Writes case folders of models with local functions, and ONNX Runtime's results."""

import argparse
import shutil
from pathlib import Path

import onnx
from folders import run_onnx_runtime, write_data_set
from variants import Draw

LIBRARY = """
<domain: "local", opset_import: ["": 18]>
leaky <slope: float = 0.25> (x) => (y) { y = LeakyRelu <alpha: float = @slope> (x) }

<domain: "local", opset_import: ["": 18]>
along <axis> (x) => (y) { y = Softmax <axis: int = @axis> (x) }

<domain: "local", opset_import: ["": 18, "local": 1]>
twice <slope> (x) => (y) {
    t = local.leaky <slope: float = @slope> (x)
    y = local.leaky (t)
}

<domain: "local", opset_import: ["": 18]>
limit (x, low, high) => (y) { y = Clip (x, low, high) }

<domain: "local", opset_import: ["": 18]>
pair (x) => (y, t) { t = Neg (x)  y = Exp (t) }

<domain: "local", opset_import: ["": 18]>
shifted <by> (x) => (y) { t = Constant <value: tensor = @by> ()  y = Add (x, t) }

<domain: "local", opset_import: ["": 18, "local": 1]>
either <slope> (x, flag) => (y) {
    y = If (flag) <
        then_branch = yes () => (float[2, 3] t) { t = LeakyRelu <alpha: float = @slope> (x) },
        else_branch = no () => (float[2, 3] u) { u = local.along <axis = 0> (x) }>
}

<domain: "local", overload: "negative", opset_import: ["": 18]>
leaky (x) => (y) { y = Neg (x) }
"""

# Each gives y from x. Their names are also the functions' own, to show that scopes keep them apart.
BODIES = {
    "default": "t = local.leaky (x)  y = local.leaky <slope = 3.0> (t)",
    "absent_attribute": "t = local.along (x)  y = local.along <axis = 0> (t)",
    "nested": "t = local.twice <slope = 2.0> (x)  y = local.twice <slope = 0.5> (t)",
    "omitted_input": 'h = Constant <value = float {0.1}> ()  y = local.limit (x, "", h)',
    "fewer_inputs": "l = Constant <value = float {0.1}> ()  y = local.limit (x, l)",
    "two_outputs": "t, u = local.pair (x)  y = Sub (t, u)",
    "tensor_attribute": "y = local.shifted <by = float[3] {1, 2, 3}> (x)",
    "overload": "t = local.leaky:negative (x)  y = local.leaky (t)",
    "subgraph": """s = ReduceSum <keepdims = 0> (x)  n = Neg (s)  f = Less (s, n)  g = Not (f)
        a = local.either <slope = 2.0> (x, f)  b = local.either <slope = 5.0> (x, g)
        y = Sub (a, b)""",
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="emptied, then filled with the cases")
    folder = parser.parse_args().folder
    shutil.rmtree(folder, ignore_errors=True)
    for name, body in BODIES.items():
        header = '<ir_version: 10, opset_import: ["": 18, "local": 1]>'
        graph = f"{name} (float[2, 3] x) => (float[2, 3] y) {{ {body} }}"
        model = onnx.parser.parse_model(header + graph + LIBRARY)
        inputs = {"x": Draw(name).floats([2, 3])}
        write_data_set(folder / name, inputs, run_onnx_runtime(model, inputs))
        onnx.save(model, folder / name / "model.onnx")


if __name__ == "__main__":
    main()
