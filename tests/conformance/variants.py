"""Writes case folders of single operators, with seeded shapes, settings and opsets.

ONNX's own cases try few combinations, and nearly all at the newest opset. The expected outputs
are ONNX Runtime's, and a variant that it refuses is left out.
"""

import argparse
import random
import shutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from pathlib import Path

import numpy as np
import onnx
from folders import REFUSALS, Array, graph_of, model_of, run_onnx_runtime, write_data_set
from nearest import resize_exactly
from onnx import helper, numpy_helper
from onnx.reference import ReferenceEvaluator


@dataclass
class Constant:
    values: Array


@dataclass
class Variant:
    op: str
    opset: int
    inputs: Sequence[Array | Constant | None]
    attributes: dict[str, object] = field(default_factory=dict)
    outputs: int = 1
    expected: list[Array] | None = None  # in the place of ONNX Runtime's


class Draw(random.Random):
    def sizes(self, count: int, low: int = 1, high: int = 5) -> list[int]:
        return [self.randint(low, high) for _ in range(count)]

    def floats(self, shape: Sequence[int]) -> Array:
        return np.random.default_rng(self.getrandbits(32)).standard_normal(shape).astype(np.float32)

    def indices(self, shape: Sequence[int], size: int | Sequence[int]) -> Array:
        generator = np.random.default_rng(self.getrandbits(32))
        return generator.integers(-np.array(size), size, tuple(shape))

    def weights(self, shape: Sequence[int]) -> Array | Constant:
        return Constant(self.floats(shape)) if self.random() < 0.7 else self.floats(shape)

    def known_or_not(self, values: Array) -> Array | Constant:
        return Constant(values) if self.flag() else values

    def axis(self, rank: int) -> int:
        return self.randrange(-rank, rank)

    def axes(self, rank: int) -> list[int]:
        chosen = self.sample(range(rank), self.randint(1, rank))
        return [axis - rank * self.flag() for axis in chosen]

    def flag(self) -> int:
        return self.randint(0, 1)

    def broadcastable(self, shape: Sequence[int]) -> list[int]:
        return [self.choice([size, size, 1]) for size in shape[self.randint(0, len(shape)) :]]


Family = Callable[[Draw], Variant]


def integers(values: Sequence[int] | int) -> Constant:
    return Constant(np.array(values, np.int64))


def window(draw: Draw, kernel: list[int]) -> dict[str, object]:
    rank = len(kernel)
    if draw.random() < 0.3:
        mode = draw.choice(["SAME_UPPER", "SAME_LOWER", "VALID"])
        return {"auto_pad": mode, "strides": [draw.randint(1, size) for size in kernel]}
    return {
        "strides": draw.sizes(rank, 1, 3),
        "dilations": draw.sizes(rank, 1, 2),
        "pads": [draw.randrange(size) for size in kernel * 2],
    }


def convolution(draw: Draw) -> Variant:
    op = draw.choice(["Conv", "ConvTranspose"])
    rank, group, (inputs, outputs) = draw.randint(1, 3), draw.randint(1, 3), draw.sizes(2)
    kernel = draw.sizes(rank, 1, 3)
    channels = [outputs * group, inputs] if op == "Conv" else [inputs * group, outputs]
    x = draw.floats([draw.randint(1, 2), inputs * group, *draw.sizes(rank, 5, 8)])
    bias = draw.weights([outputs * group]) if draw.flag() else None
    settings = window(draw, kernel) | {"group": group}
    return Variant(op, 11, [x, draw.weights(channels + kernel), bias], settings)


def pool(draw: Draw) -> Variant:
    kernel = draw.sizes(draw.randint(1, 3), 1, 3)
    op, setting, outputs = draw.choice(
        [
            ("MaxPool", {}, 1),
            ("MaxPool", {"storage_order": draw.flag()}, 2),
            ("AveragePool", {"count_include_pad": draw.flag()}, 1),
            ("LpPool", {"p": draw.randint(1, 3)}, 1),
        ]
    )
    settings = window(draw, kernel) | {"kernel_shape": kernel, "ceil_mode": draw.flag(), **setting}
    x = draw.floats(draw.sizes(2, 1, 3) + draw.sizes(len(kernel), 5, 9))
    return Variant(op, 19, [x], settings, outputs)


def resize(draw: Draw) -> Variant:
    x = draw.floats(draw.sizes(2, 1, 3) + draw.sizes(2, 2, 14))
    scales = [1, 1] + [draw.choice([0.5, 0.6, 0.75, 1.2, 1.5, 2, 2, 3, 4]) for _ in range(2)]
    by_scales = Constant(np.array(scales, np.float32))
    mode = draw.choice(["nearest", "nearest", "linear", "cubic"])
    if draw.random() < 0.15:
        op, opset = draw.choice([("Upsample", 9), ("Resize", 10)])
        return Variant(op, opset, [x, by_scales], {"mode": mode.replace("cubic", "linear")})
    transformations = "half_pixel half_pixel_symmetric pytorch_half_pixel align_corners asymmetric"
    settings = {
        "mode": mode,
        "coordinate_transformation_mode": draw.choice(transformations.split()),
        "nearest_mode": draw.choice(["floor", "ceil", "round_prefer_floor", "round_prefer_ceil"]),
        "cubic_coeff_a": draw.choice([-0.5, -0.75]),
        "exclude_outside": mode == "cubic" and draw.flag(),
        "antialias": mode != "nearest" and draw.random() < 0.3,
    }
    by_sizes = integers([*x.shape[:2], *draw.sizes(2, 1, 20)])
    rest = [by_scales] if draw.flag() else [None, by_sizes]
    variant = Variant("Resize", 19, [x, None, *rest], settings)
    transformation = str(settings["coordinate_transformation_mode"])
    exact = list(map(Fraction, by_sizes.values.tolist(), x.shape) if len(rest) > 1 else [])
    if not exact and transformation == "half_pixel_symmetric":
        exact = [Fraction(scale).limit_denominator(10) for scale in scales]
    if mode == "nearest" and exact:
        variant.expected = [resize_exactly(x, exact, transformation, str(settings["nearest_mode"]))]
    elif len(rest) == 1:
        kept = [int(size * scale) == size for size, scale in zip(x.shape, scales, strict=True)]
        # ONNX Runtime copies these, where the specification and its reference apply the scale.
        copied = any(kept[2:]) if settings["antialias"] else all(kept)
        if copied and transformation != "align_corners":
            model, inputs = build(variant)
            variant.expected = [np.asarray(y) for y in ReferenceEvaluator(model).run(None, inputs)]
    return variant


def pad(draw: Draw) -> Variant:
    shape = draw.sizes(draw.randint(1, 4), 4, 6)
    mode = draw.choice(["constant", "edge", "reflect", "wrap"])
    pads = integers(draw.sizes(2 * len(shape), -1, 3))
    return Variant("Pad", 19, [draw.floats(shape), pads, draw.floats([])], {"mode": mode})


def slicing(draw: Draw) -> Variant:
    x = draw.floats(draw.sizes(draw.randint(1, 4), 1, 7))
    axes = draw.axes(x.ndim)
    starts, ends = draw.sizes(len(axes), -8, 8), draw.sizes(len(axes), -8, 8)
    steps = [
        draw.choice([1, 2, 3]) * (1 if a <= b else -1) for a, b in zip(starts, ends, strict=True)
    ]
    return Variant("Slice", 13, [x, *map(integers, (starts, ends, axes, steps))])


def reduction(draw: Draw) -> Variant:
    kind = draw.choice(["Sum", "Prod", "Max", "Min", "Mean", "SumSquare", "L1", "L2", "LogSumExp"])
    x = draw.floats(draw.sizes(draw.randint(1, 5)))
    axes, keep = draw.axes(x.ndim), draw.flag()
    if draw.flag():
        return Variant("Reduce" + kind, 18, [x, integers(axes)], {"keepdims": keep})
    return Variant("Reduce" + kind, 11, [x], {"keepdims": keep, "axes": axes})


def along_axis(draw: Draw) -> Variant:
    x = draw.floats(draw.sizes(draw.randint(1, 4), 1, 9))
    axis = {"axis": draw.axis(x.ndim)}
    ties: dict[str, object] = {"select_last_index": draw.flag(), "keepdims": draw.flag()}
    running: dict[str, object] = {"exclusive": draw.flag(), "reverse": draw.flag()}
    softmax = draw.choice(["Softmax", "LogSoftmax", "Hardmax"])
    return draw.choice(
        [
            Variant(softmax, draw.choice([11, 13]), [x], {**axis}),
            Variant(draw.choice(["ArgMax", "ArgMin"]), 13, [x.round()], ties | axis),
            Variant("CumSum", 14, [x, integers(axis["axis"])], running),
            Variant("LpNormalization", 13, [x], {**axis, "p": draw.randint(1, 2)}),
            Variant("Flatten", 13, [x], {**axis}),
        ]
    )


def normalization(draw: Draw) -> Variant:
    x = draw.floats([draw.randint(1, 2), 6, *draw.sizes(2, 2, 5)])
    axis, affine = draw.axis(4), [draw.weights([6]), draw.weights([6])]
    layer = [draw.weights(x.shape[axis:]), draw.weights(x.shape[axis:])]
    statistics = [draw.weights([6]), Constant(np.abs(draw.floats([6])))]
    lrn: dict[str, object] = {"size": draw.choice([1, 3, 5]), "alpha": 0.5}
    return draw.choice(
        [
            Variant("BatchNormalization", draw.choice([7, 9, 15]), [x, *affine, *statistics]),
            Variant("InstanceNormalization", 13, [x, *affine]),
            Variant("GroupNormalization", 21, [x, *affine], {"num_groups": draw.choice([1, 2, 6])}),
            Variant("GroupNormalization", 18, [x, *affine], {"num_groups": 6}),
            Variant("LayerNormalization", 17, [x, *layer], {"axis": axis}, draw.choice([1, 3])),
            Variant("RMSNormalization", 23, [x, layer[0]], {"axis": axis}),
            Variant("LRN", 13, [x], lrn | {"beta": draw.choice([0.75, 0.6])}),
            Variant(draw.choice(["GlobalAveragePool", "GlobalMaxPool", "GlobalLpPool"]), 13, [x]),
        ]
    )


def product(draw: Draw) -> Variant:
    (m, k, n), batch = draw.sizes(3, 1, 9), draw.sizes(2, 1, 3)
    if draw.flag():
        left = draw.choice([[k], [*draw.broadcastable(batch), m, k]])
        right = draw.choice([[k], [*draw.broadcastable(batch), k, n]])
        return Variant("MatMul", 13, [draw.floats(left), draw.weights(right)])
    flip_a, flip_b = draw.flag(), draw.flag()
    a, b = draw.floats([k, m] if flip_a else [m, k]), draw.weights([n, k] if flip_b else [k, n])
    settings = {"alpha": draw.choice([1.0, -0.5]), "beta": draw.choice([1.0, 0.0, 2.0])}
    c = draw.weights(draw.broadcastable([m, n]))
    return Variant("Gemm", 13, [a, b, c], {"transA": flip_a, "transB": flip_b, **settings})


def einsum(draw: Draw) -> Variant:
    sizes = dict(zip("abcde", draw.sizes(5, 1, 4), strict=True))
    terms = ["".join(draw.sample("abcde", draw.randint(1, 3))) for _ in range(draw.randint(1, 3))]
    used = sorted(set("".join(terms)))
    result = "->" + "".join(draw.sample(used, draw.randint(0, len(used))))
    operands = [draw.floats([sizes[label] for label in term]) for term in terms]
    return Variant("Einsum", 12, operands, {"equation": ",".join(terms) + result * draw.flag()})


def indexing(draw: Draw) -> Variant:
    x = draw.floats(draw.sizes(draw.randint(1, 4), 2, 4))
    axis, depth = draw.axis(x.ndim), draw.randint(1, x.ndim)
    some = draw.indices(draw.sizes(draw.randint(0, 2), 1, 3), x.shape[axis])
    elements = draw.indices([draw.randint(1, size) for size in x.shape], x.shape[axis])
    tuples = draw.indices([3, depth], x.shape[:depth])
    combine = {"reduction": draw.choice(["add", "mul", "min", "max"])}
    scatter = [x, elements, draw.floats(elements.shape)]
    return draw.choice(
        [
            Variant("Gather", 13, [x, draw.known_or_not(some)], {"axis": axis}),
            Variant("GatherElements", 13, [x, elements], {"axis": axis}),
            Variant("GatherND", 13, [x, tuples]),
            Variant("ScatterElements", 18, scatter, {"axis": axis, **combine}),
            Variant("ScatterND", 18, [x, tuples, draw.floats([3, *x.shape[depth:]])], {**combine}),
        ]
    )


def movement(draw: Draw) -> Variant:
    x = draw.floats(draw.sizes(draw.randint(1, 6), 1, 3))
    blocks: dict[str, object] = {"blocksize": 2, "mode": draw.choice(["DCR", "CRD"])}
    return draw.choice(
        [
            Variant("Transpose", 13, [x], {"perm": draw.sample(range(x.ndim), x.ndim)}),
            Variant("Tile", 13, [x, integers(draw.sizes(x.ndim, 1, 3))]),
            Variant("Expand", 13, [draw.floats(draw.broadcastable(x.shape)), integers(x.shape)]),
            Variant("DepthToSpace", 13, [draw.floats([2, 8, *draw.sizes(2)])], blocks),
            Variant("SpaceToDepth", 13, [draw.floats([*draw.sizes(2), 4, 6])], {"blocksize": 2}),
        ]
    )


def attention(draw: Draw) -> Variant:
    batch, heads, group, queries, keys, size = draw.sizes(6, 1, 3)
    q = draw.floats([batch, heads * group, queries, size])
    k, v = draw.floats([batch, heads, keys, size]), draw.floats([batch, heads, keys, size + 1])
    mask = draw.floats([*draw.broadcastable(q.shape[:2]), queries, keys]) if draw.flag() else None
    settings = {"is_causal": draw.flag(), "softcap": draw.choice([0.0, 0.0, 2.0])}
    return Variant("Attention", 23, [q, k, v, mask], {**settings})


FAMILIES: list[Callable[[Draw], Variant]] = [
    along_axis,
    attention,
    convolution,
    einsum,
    indexing,
    movement,
    normalization,
    pad,
    pool,
    product,
    reduction,
    resize,
    slicing,
]


def build(variant: Variant) -> tuple[onnx.ModelProto, dict[str, Array]]:
    names = [f"x{i}" if value is not None else "" for i, value in enumerate(variant.inputs)]
    named = dict(zip(names, variant.inputs, strict=True))
    inputs = {name: value for name, value in named.items() if isinstance(value, np.ndarray)}
    outputs = [f"y{i}" for i in range(variant.outputs)]
    domain, _, op = variant.op.rpartition(".")
    node = helper.make_node(op, names, outputs, domain=domain)
    node.attribute.extend(helper.make_attribute(*item) for item in variant.attributes.items())
    constants = [
        numpy_helper.from_array(value.values, name)
        for name, value in named.items()
        if isinstance(value, Constant)
    ]
    model = model_of(graph_of([node], inputs, outputs, constants), variant.opset)
    if domain:
        model.opset_import.append(helper.make_opsetid(domain, 1))
    return model, inputs


def write_cases(families: Sequence[Family], folder: Path, count: int) -> list[Path]:
    cases = []
    for family in families:
        for seed in range(count):
            case = folder / f"{family.__name__}_{seed}"
            variant = family(Draw(case.name))
            model, inputs = build(variant)
            try:
                outputs = variant.expected or run_onnx_runtime(model, inputs)
            except REFUSALS:
                continue
            write_data_set(case, inputs, outputs)
            onnx.save(model, case / "model.onnx")
            cases.append(case)
    return cases


def main(families: Sequence[Family]) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="emptied, then filled with the cases")
    parser.add_argument("--count", type=int, default=100, help="variants of each family")
    arguments = parser.parse_args()
    shutil.rmtree(arguments.folder, ignore_errors=True)
    cases = write_cases(families, arguments.folder, arguments.count)
    print(f"ONNX Runtime runs {len(cases)} of {arguments.count * len(families)} variants")


if __name__ == "__main__":
    main(FAMILIES)
