"""Writes case folders of what ONNX's cases leave out: rare settings, empty tensors, extreme values.

They are seeded variants as in variants.py, with ONNX Runtime's results. They keep clear of the
places where it departs from the specification, which docs/operators.md lists.
"""

import numpy as np
from folders import Array
from onnx import helper
from variants import Constant, Draw, Family, Variant, integers, main

INTEGERS = "int8 uint8 int16 uint16 int32 uint32 int64 uint64".split()
REDUCTIONS = "Sum Prod Max Min Mean SumSquare L1 L2 LogSum LogSumExp".split()
PADDINGS = ["NOTSET", "VALID", "SAME_UPPER", "SAME_LOWER"]
Settings = dict[str, object]


def reals(*values: float) -> Constant:
    return Constant(np.array(values, np.float32))


def transposed(draw: Draw) -> Variant:
    rank = draw.randint(1, 2)
    kernel, strides, dilations = (draw.sizes(rank, 1, most) for most in (4, 3, 2))
    sizes = draw.sizes(rank, 1, 5)
    settings: Settings = {"strides": strides, "dilations": dilations}
    settings["auto_pad"] = draw.choice(PADDINGS)
    if draw.flag():
        settings["output_padding"] = [draw.randrange(stride) for stride in strides]
    if draw.flag():
        spans = (np.array(sizes) - 1) * strides + (np.array(kernel) - 1) * dilations + 1
        settings["output_shape"] = [max(int(span) + draw.randint(-3, 1), 1) for span in spans]
    elif any(np.less(kernel, strides)):
        settings["auto_pad"] = "NOTSET"
    inputs = [draw.floats([1, 2, *sizes]), draw.weights([2, 3, *kernel]), draw.weights([3])]
    return Variant("ConvTranspose", draw.choice([10, 11, 22]), inputs, settings)


def sparse_window(draw: Draw) -> Variant:
    """Strides beyond the kernel, and windows beyond the input."""
    rank, op = draw.randint(1, 2), draw.choice(["Conv", "MaxPool", "AveragePool", "LpPool"])
    kernel, x = draw.sizes(rank, 1, 4), draw.floats([1, 2, *draw.sizes(rank, 1, 7)])
    padding = draw.choice(["NOTSET", "SAME_UPPER", "SAME_LOWER"])
    settings: Settings = {"strides": draw.sizes(rank, 1, 4), "auto_pad": padding}
    if padding == "NOTSET":
        before = [draw.randrange(size + 2 * (op == "Conv")) for size in kernel]
        settings["pads"] = before + [size - 1 for size in kernel]
    else:
        settings["strides"] = [draw.randint(1, size + 1) for size in kernel]
    if op == "Conv":
        return Variant(op, 19, [x, draw.weights([3, 2, *kernel]), draw.weights([3])], settings)
    if op == "AveragePool":
        settings["count_include_pad"] = draw.flag()
    return Variant(op, 19, [x], settings | {"kernel_shape": kernel, "ceil_mode": draw.flag()})


def resizing(draw: Draw) -> Variant:
    x = draw.floats([1, 2, *draw.sizes(draw.randint(1, 3), 1, 7)])
    axes = draw.sample(range(2, x.ndim), x.ndim - 2)
    modes = ["half_pixel", "pytorch_half_pixel", "align_corners", "tf_crop_and_resize"]
    settings: Settings = {
        "mode": draw.choice(["nearest", "linear", "cubic"]),
        "coordinate_transformation_mode": draw.choice(modes),
        "extrapolation_value": 7.0,
        "axes": [axis - x.ndim * draw.flag() for axis in axes],
    }
    roi = reals(*(draw.uniform(-0.2, 0.4) + 0.7 * end for end in (0, 1) for _ in axes))
    if draw.flag():
        scales = reals(*(draw.choice([0.7, 2, 2.5]) for _ in axes))
        return Variant("Resize", 19, [x, roi, scales], settings)
    settings["axes"] = axes
    settings["keep_aspect_ratio_policy"] = draw.choice(["stretch", "not_larger", "not_smaller"])
    return Variant("Resize", 19, [x, roi, None, integers(draw.sizes(len(axes), 1, 9))], settings)


def integer_resizing(draw: Draw) -> Variant:
    """The weights are exact at these scales, so that only the last rounding can differ."""
    x = draw.indices([1, 2, 4, 8], 128).astype(draw.choice(["int8", "uint8", "int32"]))
    scales = reals(1, 1, *(draw.choice([0.5, 2, 4]) for _ in range(2)))
    settings: Settings = {"mode": draw.choice(["nearest", "linear", "linear"])}
    settings["coordinate_transformation_mode"] = draw.choice(["half_pixel", "asymmetric"])
    return Variant("Resize", 19, [x, None, scales], settings)


def empty(draw: Draw) -> Variant:
    shape = draw.sample([0, 2, 3], 3)
    x, axis, hole = draw.floats(shape), draw.axis(3), shape.index(0)
    filled = draw.floats([size or 2 for size in shape])
    keep: Settings = {"keepdims": draw.flag()}
    rows, depth, columns = shape
    factors = [draw.floats([rows, depth]), draw.weights([depth, columns])]
    return draw.choice(
        [
            Variant("Reduce" + draw.choice(REDUCTIONS), 18, [x, integers([axis])], keep),
            Variant("Concat", 13, [x, filled, x], {"axis": hole}),
            Variant("Reshape", 14, [x, integers(draw.choice([[0, -1], [-1, 3], [0, 0, -1]]))]),
            Variant("MatMul", 13, factors),
            Variant("Gemm", 13, [*factors, draw.weights([columns])]),
            Variant("Pad", 18, [x, integers(draw.sizes(6, 0, 1))]),
            Variant("Gather", 13, [filled, np.zeros([2, 0], np.int64)], {"axis": axis}),
            Variant("ScatterND", 18, [filled[0], np.zeros([0, 2], np.int64), draw.floats([0])]),
            Variant(draw.choice(["Softmax", "LogSoftmax", "Flatten"]), 13, [x], {"axis": axis}),
            Variant("CumSum", 14, [x, integers(axis)], {"exclusive": 1, "reverse": draw.flag()}),
            Variant("Tile", 13, [filled, integers(shape)]),
            Variant("Expand", 13, [draw.floats([1]), integers(shape)]),
            Variant("Split", 18, [filled, integers([0, filled.shape[0], 0])], {}, 3),
            Variant("Slice", 13, [x, *map(integers, ([-1], [-9], [axis], [-1]))]),
            Variant(draw.choice(["NonZero", "Trilu", "Transpose", "Exp", "Size"]), 14, [x]),
            Variant("TopK", 11, [x, integers([min(shape[axis], 1)])], {"axis": axis}, 2),
            Variant("Conv", 11, [draw.floats([0, 2, 4, 4]), draw.weights([3, 2, 3, 3])]),
            Variant("MaxPool", 12, [draw.floats([0, 2, 4])], {"kernel_shape": [2]}),
            Variant("LayerNormalization", 17, [draw.floats([0, 3]), draw.weights([3])]),
            Variant(
                "GroupNormalization",
                21,
                [draw.floats([0, 2, 3]), *[reals(1, 2)] * 2],
                {"num_groups": 2},
            ),
            Variant("Einsum", 12, factors, {"equation": "ab,bc->ca"}),
        ]
    )


def scalars(draw: Draw) -> Variant:
    x, vector, nothing = draw.floats([]), draw.floats([5]), integers([])
    noop: Settings = {"noop_with_empty_axes": draw.flag(), "keepdims": draw.flag()}
    statistics = [reals(value) for value in (2, 1, 0.5, 3)]
    return draw.choice(
        [
            Variant(
                "Reduce" + draw.choice(REDUCTIONS),
                18,
                [abs(vector) if draw.flag() else x, nothing],
                noop,
            ),
            Variant("Reduce" + draw.choice(REDUCTIONS), 18, [draw.floats([2, 1, 3])], noop),
            Variant("BatchNormalization", 15, [vector, *statistics]),
            Variant(draw.choice(["Reshape", "Expand", "Tile", "Pad", "Squeeze"]), 18, [x, nothing]),
            Variant(draw.choice(["Transpose", "Shape", "NonZero", "Dropout"]), 15, [x]),
            Variant("Flatten", 13, [x], {"axis": 0}),
            Variant("Unsqueeze", 13, [vector, integers(-1)]),
            Variant("Einsum", 12, [x, vector], {"equation": ",a->a"}),
            Variant("OneHot", 11, [np.array(draw.randint(-5, 5)), reals(3.7), vector[:2]]),
            Variant("ConstantOfShape", 9, [nothing]),
        ]
    )


def extreme_integers(draw: Draw, dtype: str) -> Array:
    limits = np.iinfo(dtype)
    values = [limits.min, limits.min + 1, limits.max, limits.max - 1, limits.max // 2 + 2, 1, 2, 7]
    return np.array(draw.choices(values + [-3] * (limits.min < 0), k=37), dtype)


def wrapping(draw: Draw) -> Variant:
    dtype = draw.choice(INTEGERS)
    a, b = extreme_integers(draw, dtype), extreme_integers(draw, dtype)
    binary = "Add Sub Mul Max Min Less Greater Equal BitwiseXor".split()
    target = helper.np_dtype_to_tensor_dtype(np.dtype(draw.choice([*INTEGERS, "f4", "f8", "?"])))
    counts = np.array(draw.sizes(37, 0, 8 * a.itemsize - 1), dtype)
    divisor = np.where(b == 0, 3, b)
    return draw.choice(
        [
            Variant(draw.choice(binary), 18, [a, draw.known_or_not(b[: draw.choice([1, 37])])]),
            Variant(
                draw.choice(["Div", "Mod"]),
                18,
                [a, draw.known_or_not(divisor[: draw.choice([1, 37])])],
            ),
            Variant(draw.choice(["Abs", "Neg", "Sign", "Relu", "BitwiseNot"]), 18, [a]),
            Variant(draw.choice(["ReduceMax", "ReduceMin", "ArgMax", "ArgMin"]), 18, [a]),
            Variant("Cast", 13, [a], {"to": target}),
            Variant("Clip", 13, [a, Constant(b[0, ...]), b[1, ...]]),
            Variant("BitShift", 11, [a, counts], {"direction": draw.choice(["LEFT", "RIGHT"])}),
            Variant("TopK", 11, [a, integers([9])], {"largest": draw.flag()}, 2),
            Variant("Pad", 18, [a, integers([1, 2]), Constant(b[0, ...])]),
            Variant("Where", 16, [a > b, a, Constant(b[:1])]),
            Variant("ReduceMean", 18, [extreme_integers(draw, "int32")[:3]]),
        ]
    )


def distant_floats(draw: Draw) -> Variant:
    """Each variant has one magnitude, since the tolerance follows the largest result."""
    scale = draw.choice([1e-30, 1e-6, 1e-3, 30, 100, 1e4, 1e18, 1e30])
    x = draw.floats([3, 19]) * np.float32(scale)
    smooth = """Sin Cos Atan Asinh Sinh Cosh Tanh Erf Exp Log Sqrt Reciprocal Round Softplus
        Softsign Mish Gelu HardSwish Selu Softmax LogSoftmax ReduceLogSumExp""".split()
    return draw.choice(
        [
            *(Variant(op, 22, [x]) for op in smooth),
            Variant("Pow", 15, [x, reals(draw.choice([-2, -1, -0.5, 0, 0.5, 1, 2, 3, 4, 1 / 3]))]),
            Variant("Mod", 13, [x, draw.weights([19])], {"fmod": 1}),
            Variant("Div", 13, [x, reals(draw.choice([1e-39, 3e38, 0]))]),
            Variant("Cast", 13, [x], {"to": 10}),
        ]
    )


def not_finite(draw: Draw) -> Variant:
    x, y = draw.floats([2, 3, 19]), draw.floats([2, 3, 19])
    special = draw.choice([np.nan, np.inf, -np.inf])
    x[0, 0, draw.randrange(19)], x[1, 2] = special, special
    unary = """Relu LeakyRelu Elu Selu Sigmoid Tanh Erf Exp Log Softplus HardSigmoid Sign Round
        ThresholdedRelu Shrink Softmax LogSoftmax GlobalAveragePool""".split()
    binary = "Max Min Pow Less GreaterOrEqual Equal PRelu".split()
    return draw.choice(
        [
            *(Variant(op, 22, [x]) for op in unary),
            *(Variant(op, 22, draw.sample([x, y], 2)) for op in binary),
            Variant("Mul", 14, [x, reals(0)]),
            Variant("Pow", 15, [x, reals(draw.choice([0, 0.5, -1, 2]))]),
            Variant("Cast", 13, [x], {"to": 9}),
            Variant("Trilu", 14, [x]),
            Variant("Where", 16, [y > 0, x, y]),
            Variant("Pad", 18, [y, integers([0, 0, 1] * 2), Constant(np.array(special, "f4"))]),
            Variant("Clip", 13, [x, *(Constant(np.array(bound, "f4")) for bound in (0, 6))]),
            Variant("QuantizeLinear", 13, [np.where(np.isnan(x), 1e20, x), reals(0.1)]),
        ]
    )


def placing(draw: Draw) -> Variant:
    x = draw.floats(draw.sizes(draw.randint(3, 4), 2, 5))
    axes, batch, time = draw.axes(x.ndim), draw.randint(0, 2), draw.flag()
    depth = draw.randint(1, x.ndim - batch)
    tuples = draw.indices([*x.shape[:batch], 2, depth], x.shape[batch : batch + depth])
    lengths = np.array(draw.sizes(x.shape[1 - time], 0, x.shape[time]))
    pads, mode = (
        integers(draw.sizes(2 * len(axes), 0, 7)),
        draw.choice(["constant", "edge", "wrap"]),
    )
    ends: Settings = {"start": draw.randint(-6, 6), "end": draw.randint(-6, 6)}
    parts = draw.randint(1, x.shape[-1])
    bounds = [draw.uniform(-3, 3), draw.uniform(-3, 3), draw.choice([0.1, -0.3, 1])]
    dtype = draw.choice(["float32", "float64", "int64"])
    return draw.choice(
        [
            Variant("GatherND", 13, [x, tuples], {"batch_dims": batch}),
            Variant(
                "ReverseSequence", 10, [x, lengths], {"time_axis": time, "batch_axis": 1 - time}
            ),
            Variant("Pad", 19, [x, pads, None, integers(axes)], {"mode": mode}),
            Variant(
                "CenterCropPad", 18, [x, integers(draw.sizes(len(axes), 1, 8))], {"axes": axes}
            ),
            Variant("Trilu", 14, [x, np.array(draw.randint(-6, 6))], {"upper": draw.flag()}),
            Variant("EyeLike", 9, [draw.floats(x.shape[:2])], {"k": draw.randint(-5, 5)}),
            Variant("Shape", 15, [x], ends),
            Variant("Split", 18, [x], {"axis": -1, "num_outputs": parts}, parts),
            Variant("Range", 11, [Constant(np.array(round(v, 1) * 10, dtype)) for v in bounds]),
            Variant("Range", 11, [Constant(np.array(round(v, 1), "f4")) for v in bounds]),
            Variant(
                "OneHot", 11, [x * 3, reals(4), draw.floats([2])], {"axis": draw.axis(x.ndim + 1)}
            ),
        ]
    )


def columns(draw: Draw) -> Variant:
    rank = draw.randint(1, 3)
    image, block = draw.sizes(rank, 4, 6), draw.sizes(rank, 1, 2)
    strides, pads = draw.sizes(rank, 1, 3), draw.sizes(2 * rank, 0, 2)
    dilations = draw.sizes(rank, 1, 2 if rank == 2 else 1)
    room = np.array(image) + pads[:rank] + pads[rank:] - (np.array(block) - 1) * dilations - 1
    x = draw.floats([2, 2 * int(np.prod(block)), int(np.prod(room // strides + 1))])
    settings: Settings = {"strides": strides, "dilations": dilations, "pads": pads}
    return Variant("Col2Im", 18, [x, integers(image), integers(block)], settings)


def subscripts(draw: Draw) -> Variant:
    """Ellipses, capitals, diagonals and axes that broadcast."""
    sizes, batch = dict(zip("aBc", draw.sizes(3, 2, 4), strict=True)), draw.sizes(2, 2, 3)
    terms, operands = [], []
    for _ in range(draw.randint(1, 3)):
        before, after = (draw.choices("aBc", k=draw.randint(0, 2)) for _ in range(2))
        middle = [draw.choice([size, 1]) for size in batch] if draw.flag() else []
        terms.append("".join(before) + "..." * bool(middle) + "".join(after))
        operands.append(
            draw.floats([*map(sizes.__getitem__, before), *middle, *map(sizes.__getitem__, after)])
        )
    left = ", ".join(terms)
    kept = [
        label
        for label in ["c", "...", "a", "B"]
        if label in left and (label == "..." or draw.flag())
    ]
    return Variant(
        "Einsum", 12, operands, {"equation": left + (" -> " + "".join(kept)) * draw.flag()}
    )


def statistics(draw: Draw) -> Variant:
    x = draw.floats([2, 4, *draw.sizes(draw.randint(0, 3), 2, 3)]) + np.float32(draw.choice([0, 2]))
    axis, labels = draw.axis(x.ndim), draw.indices([2, *x.shape[2:]], 4) % 4
    broadcast = [draw.weights(draw.broadcastable(x.shape)) for _ in range(2)]
    channels = [Constant(np.abs(draw.floats([4]))) for _ in range(4)]
    pixels = [Constant(np.abs(draw.floats(x.shape[1:]))) for _ in range(4)]
    loss: Settings = {"reduction": draw.choice(["none", "sum", "mean"]), "ignore_index": 1}
    losses = ["NegativeLogLikelihoodLoss", "SoftmaxCrossEntropyLoss"]
    return draw.choice(
        [
            Variant("LayerNormalization", 17, [x, *broadcast], {"axis": axis, "epsilon": 0.1}),
            Variant("RMSNormalization", 23, [x, broadcast[0]], {"axis": axis}),
            Variant("BatchNormalization", 7, [x, *pixels], {"spatial": 0}),
            Variant("BatchNormalization", 15, [x, *channels], {"training_mode": 1}, 3),
            Variant("InstanceNormalization", 22, [x, *channels[:2]]),
            Variant("GroupNormalization", 21, [x, *channels[:2]], {"num_groups": 2}),
            Variant("MeanVarianceNormalization", 9, [x], {"axes": draw.axes(x.ndim)}),
            Variant("GlobalLpPool", 13, [x], {"p": draw.randint(1, 3)}),
            Variant("PRelu", 16, [x, broadcast[0]]),
            Variant(draw.choice(losses), 13, [x, labels, draw.choice([None, channels[0]])], loss),
        ]
    )


FAMILIES: list[Family] = [
    columns,
    distant_floats,
    empty,
    integer_resizing,
    not_finite,
    placing,
    resizing,
    scalars,
    sparse_window,
    statistics,
    subscripts,
    transposed,
    wrapping,
]

if __name__ == "__main__":
    main(FAMILIES)
