"""Writes case folders of the standard operators at every opset from 7, and in every common type.

Each variant of variants.py is respelt for another opset by ONNX's schemas. What it then means is
for ONNX Runtime to say.
"""

from functools import wraps

import numpy as np
import onnx
import variants
from folders import kind_of
from onnx import helper
from variants import Constant, Draw, Family, Variant, integers, main

OLDEST, NEWEST = 7, 25
SCHEMAS = [schema for schema in onnx.defs.get_all_schemas_with_history() if not schema.domain]
TYPES = {"float": "float32", "double": "float64"} | {
    name: name for name in "float16 bool int8 uint8 int16 int32 uint32 int64 uint64".split()
}
UNARY = """Abs Neg Sign Ceil Floor Round Sqrt Exp Log Erf Sin Cos Tan Asin Acos Atan Sinh Cosh Tanh
    Asinh Acosh Atanh Reciprocal Not BitwiseNot IsNaN IsInf Relu Sigmoid Softplus Softsign HardSwish
    Mish LeakyRelu Elu Celu Selu HardSigmoid ThresholdedRelu Gelu Shrink Dropout Identity Shape Size
    Trilu ReduceSum ReduceMax ReduceMin ReduceMean ReduceL1 ArgMax ArgMin""".split()
BINARY = """Add Sub Mul Div Mod Equal Less Greater LessOrEqual GreaterOrEqual And Or Xor BitwiseAnd
    BitwiseOr BitwiseXor Max Min Sum Mean PRelu""".split()


def some_opset(draw: Draw, op: str) -> int:
    """The first or the last opset of one of the operator's versions."""
    firsts = [schema.since_version for schema in SCHEMAS if schema.name == op]
    edges = {OLDEST, NEWEST, *firsts, *(first - 1 for first in firsts)}
    return draw.choice(sorted(e for e in edges if max(OLDEST, min(firsts)) <= e <= NEWEST))


def respell(draw: Draw, variant: Variant) -> Variant:
    """Inputs become attributes where they were such, and what did not exist yet is left out."""
    opset = some_opset(draw, variant.op)
    given, wanted = (onnx.defs.get_schema(variant.op, at) for at in (variant.opset, opset))
    attributes = {
        key: value for key, value in variant.attributes.items() if key in wanted.attributes
    }
    if attributes.get("mode") == "cubic" and opset < 11:
        attributes["mode"] = "linear"
    ports = [port.name for port in wanted.inputs]
    if ports == [port.name for port in given.inputs]:
        return Variant(variant.op, opset, variant.inputs, attributes, variant.outputs)
    inputs = dict(zip((port.name for port in given.inputs), variant.inputs, strict=False))
    for name, value in inputs.items():
        key = name.removeprefix("constant_").lower()
        if key in wanted.attributes and value is not None:
            values = value.values if isinstance(value, Constant) else value
            is_list = kind_of(wanted.attributes[key]).endswith("S")
            attributes[key] = values.tolist() if is_list else values.item()
    inputs[ports[0]] = variant.inputs[0]
    return Variant(
        variant.op, opset, [inputs.get(port) for port in ports], attributes, variant.outputs
    )


def at_any_opset(family: Family) -> Family:
    @wraps(family)
    def respelt(draw: Draw) -> Variant:
        return respell(draw, family(draw))

    return respelt


def typed(draw: Draw) -> Variant:
    op = draw.choice(UNARY + BINARY * 2)
    opset = some_opset(draw, op)
    schema = onnx.defs.get_schema(op, opset)
    allowed = [name for key, name in TYPES.items() if f"tensor({key})" in schema.inputs[0].types]
    dtype, shape = np.dtype(draw.choice(allowed)), draw.sizes(draw.randint(2, 3), 1, 6)
    x, other = draw.floats(shape) * 3, draw.floats(draw.broadcastable(shape)) * 3
    if dtype.kind != "f":
        x, other = (np.array(v * 9, np.int64) for v in (x, other))
        x, other = (abs(x), abs(other)) if dtype.kind == "u" else (x, other)
        other = np.where(other == 0, 1, other)
    elif op in UNARY and not op.startswith(("Reduce", "Arg")):
        x.flat[:4] = [0, np.inf, -np.inf, 2.5]
    inputs = [np.array(x, dtype), np.array(other, dtype)][: 1 + (op in BINARY)]
    reals = [key for key, value in schema.attributes.items() if kind_of(value) == "FLOAT"]
    attributes: dict[str, object] = {key: draw.uniform(0.1, 0.9) for key in reals if draw.flag()}
    if op == "Mod":
        attributes["fmod"] = dtype.kind == "f" or draw.flag()
    return Variant(op, opset, inputs, attributes)


def changed(draw: Draw) -> Variant:
    """The other operators whose spelling or meaning has changed."""
    x = draw.floats([2, 1, 6, 3])
    bounds = [Constant(np.array(bound, np.float32)) for bound in (-0.5, 0.7)]
    # ONNX Runtime counts negative indices from the end even in opset 9, which says not to.
    hot = (draw.indices([2, 3], 4) % 4, integers(4), draw.floats([2]))
    target = helper.np_dtype_to_tensor_dtype(np.dtype(draw.choice(list(TYPES.values()))))
    scales = Constant(np.array([1, 1, 2, draw.choice([1.5, 3])], np.float32))
    return draw.choice(
        [
            Variant("Clip", 13, [x, *(bound if draw.flag() else None for bound in bounds)]),
            Variant("Squeeze", 13, [x, draw.choice([None, integers([1]), integers([-3])])]),
            Variant("Unsqueeze", 13, [x, integers(draw.choice([[0], [5, 1], [-1, 2]]))]),
            Variant("Split", 13, [x, draw.choice([None, integers([1, 5])])], {"axis": 2}, 2),
            Variant("TopK", 11, [x, integers([2])], {"axis": draw.choice([2, -1])}, 2),
            Variant("OneHot", 11, hot, {"axis": draw.axis(3)}),
            Variant("Cast", 13, [abs(x) * 20], {"to": target}),
            Variant("Reshape", 14, [x, integers([0, -1, 3])]),
            Variant("Upsample", 9, [x, scales], {"mode": draw.choice(["nearest", "linear"])}),
            Variant("MeanVarianceNormalization", 13, [x]),
            Variant("Pow", 13, [abs(x), draw.weights([3])]),
        ]
    )


FAMILIES: list[Family] = [typed, *map(at_any_opset, [changed, *variants.FAMILIES])]

if __name__ == "__main__":
    main(FAMILIES)
