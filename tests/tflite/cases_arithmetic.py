"""Cases for the elementwise operators, softmax and the reductions."""

from dataclasses import replace

from flatmodel import Tensor, options
from recipes import REAL, Maker, constant, fixed, like
from runtimes import micro, micro_if, optimized

SHAPE = (2, 1, 3, 8)


def unary(m: Maker) -> None:
    signed = ("float32", "int8", "int16")
    for name, kinds, reach, settings in [
        ("ABS", signed, 4, None),
        ("RELU", REAL, 3, None),
        ("RELU6", REAL, 8, None),
        ("RELU_N1_TO_1", REAL[:3], 2, None),
        ("RELU_0_TO_1", REAL[:3], 2, None),
        ("LEAKY_RELU", REAL, 4, options("LeakyRelu", alpha=0.3)),
        ("HARD_SWISH", REAL[:3], 4, None),
        ("ELU", REAL[:2], 4, None),
        ("GELU", REAL[:3], 4, options("Gelu")),
        ("GELU", REAL[:2], 4, options("Gelu", approximate=True)),
        ("EXP", signed, 30, None),
    ]:
        for kind in kinds:
            m.case(name, [m.tensor(kind, SHAPE)], m.tensor(kind, SHAPE, reach), settings)
    m.case("HARD_SWISH", [m.tensor("int8", SHAPE, 40)], m.tensor("int8", SHAPE, 30))
    m.case("HARD_SWISH", [m.tensor("int8", SHAPE, 1)], m.tensor("int8", SHAPE, 1))
    for name in "SIN COS FLOOR CEIL ROUND NEG SQUARE SIGN".split():
        m.case(name, [m.tensor("float32", SHAPE)], Tensor("float32", SHAPE))
    for name in "LOG", "RSQRT", "SQRT":
        for kind in signed:
            m.case(name, [m.positive(kind, SHAPE)], m.tensor(kind, SHAPE))
    for kind in REAL:
        m.case("LOGISTIC", [m.tensor(kind, SHAPE, 8)], fixed(kind, SHAPE, 1 / 256, -128))
        m.case("TANH", [m.tensor(kind, SHAPE)], fixed(kind, SHAPE, 1 / 128, 0))
    for name in "LOGISTIC", "TANH":
        for scale in 8 / 32767, 1 / 2048:
            m.case(name, [Tensor("int16", SHAPE, [scale])], fixed("int16", SHAPE, 0, 0))
    m.case("LOGICAL_NOT", [Tensor("bool", SHAPE)], Tensor("bool", SHAPE))


def conversions(m: Maker) -> None:
    for source, result in [(a, b) for a in REAL for b in REAL[1:]] + [("int16", "int32")]:
        if (source, result) not in (("uint8", "int16"), ("int16", "uint8"), ("int8", "int16")):
            y = m.tensor(result, SHAPE) if result != "int32" else Tensor(result, SHAPE, [1e-5])
            m.case("QUANTIZE", [m.tensor(source, SHAPE)], y)
    m.case("QUANTIZE", [m.tensor("int8", SHAPE)], m.tensor("int16", SHAPE), peer=micro)
    for kind in *REAL[1:], "float16":
        m.case("DEQUANTIZE", [m.tensor(kind, SHAPE)], Tensor("float32", SHAPE))
    m.case("DEQUANTIZE", [like(m.weights("int8", SHAPE, 1))], Tensor("float32", SHAPE))
    for source, result in ("float32", "int32"), ("int64", "float32"), ("int32", "bool"):
        m.case("CAST", [m.tensor(source, SHAPE)], Tensor(result, SHAPE))
    m.case("BITCAST", [m.tensor("float32", SHAPE)], Tensor("int32", SHAPE))
    x = m.tensor("float32", SHAPE)
    m.case("FAKE_QUANT", [x], like(x), options("FakeQuant", min=-1.3, max=3.1, numBits=8))
    m.case("BUCKETIZE", [x], Tensor("int32", SHAPE), options("Bucketize", boundaries=[-1, 0, 2.5]))


def binary(m: Maker) -> None:
    for kind in *REAL, "int32":
        for other, activation in (SHAPE, 0), ((3, 1), 3):
            for name in "Add", "Sub", "Mul":
                settings = options(name, fusedActivationFunction=activation)
                settings.potScaleInt16 = False
                operands = [m.tensor(kind, SHAPE), m.tensor(kind, other, 3)]
                m.case(name.upper(), operands, m.tensor(kind, SHAPE, 8), settings)
        a, y = m.tensor(kind, SHAPE), m.tensor(kind, SHAPE, 20)
        # With a coarser result, TFLite shifts small quotients by over 31 bits, which is undefined.
        m.case("DIV", [a, m.positive(kind, (8,))], m.tensor(kind, SHAPE, 0.4), options("Div"))
        for name in "MAXIMUM", "MINIMUM":
            m.case(name, [a, like(a, (8,))], like(a))
        if kind != "uint8":
            m.case(
                "SQUARED_DIFFERENCE", [a, m.tensor(kind, (8,))], y, peer=micro_if(kind == "int16")
            )
        if kind != "int16":
            for name in "EQUAL NOT_EQUAL LESS LESS_EQUAL GREATER GREATER_EQUAL".split():
                m.case(name, [a, m.tensor(kind, (8,))], Tensor("bool", SHAPE))
    for name in "Add", "Sub":
        a, b = Tensor("int16", SHAPE, [2**-12]), Tensor("int16", SHAPE, [2**-15])
        m.case(name.upper(), [a, b], like(a), options(name))
    for kind in REAL:
        operands = [
            m.tensor(kind, SHAPE),
            m.filled(m.tensor(kind.replace("16", "8"), (1, 1, 8), 1)),
        ]
        m.case("PRELU", operands, m.tensor(kind, SHAPE), peer=micro_if(kind == "int16"))
    for kind in "float32", "int32":
        a = m.tensor(kind, SHAPE, 20)
        for name in "FLOOR_DIV", "FLOOR_MOD":
            m.case(name, [a, constant([-3, 2, 5, -7, 1, -1, 3, 4], kind)], like(a))
        m.case("POW", [m.positive(kind, SHAPE), m.positive(kind, (8,))], like(a))
        m.case("ADD_N", [a, like(a), like(a)], like(a))
    a = m.tensor("int8", SHAPE)
    m.case("ADD_N", [a, like(a), like(a)], m.tensor("int8", SHAPE, 8), peer=micro)
    a, flags, whole = m.tensor("float32", SHAPE), Tensor("bool", SHAPE), Tensor("int32", SHAPE)
    m.case("ATAN2", [a, like(a)], like(a))
    m.case("BITWISE_XOR", [whole, like(whole)], like(whole))
    m.case("RIGHT_SHIFT", [whole, replace(whole, bounds=(-2, 40))], like(whole))
    for name in "LOGICAL_AND", "LOGICAL_OR":
        m.case(name, [flags, like(flags, (8,))], like(flags))
    m.case("SELECT", [like(flags, (2,)), a, like(a)], like(a))
    m.case("SELECT_V2", [like(flags, (8,)), a, like(a, (3, 1))], like(a))


def softmax(m: Maker) -> None:
    for kind in REAL:
        for shape, reach, beta in ((4, 10), 6, 1.0), ((2, 1, 100), 30, 0.7), ((24, 2), 2, 1.0):
            x, y = m.tensor(kind, shape, reach), fixed(kind, shape, 1 / 256, -128)
            m.case("SOFTMAX", [x], y, options("Softmax", beta=beta), micro_if(kind == "int16"))
    y = Tensor("int16", (4, 10), [1 / 65536], -32768)
    m.case("SOFTMAX", [m.tensor("int8", y.shape)], y, options("Softmax", beta=1.0))
    for kind in REAL[:3]:
        for reach in 2, 12:
            m.case(
                "LOG_SOFTMAX", [m.tensor(kind, y.shape, reach)], fixed(kind, y.shape, 1 / 16, 127)
            )
        m.case(
            "L2_NORMALIZATION",
            [m.tensor(kind, SHAPE)],
            fixed(kind, SHAPE, 1 / 128, 0),
            options("L2Norm"),
        )
    x = m.tensor("float32", SHAPE)
    settings = options("LocalResponseNormalization", radius=2, bias=1.5, alpha=0.3, beta=0.6)
    m.case("LOCAL_RESPONSE_NORMALIZATION", [x], like(x), settings, optimized)


def reductions(m: Maker) -> None:
    for kind in *REAL, "int32":
        x = m.tensor(kind, (2, 3, 2, 4))
        for axes, keep, shape in ([1, 2], True, (2, 1, 1, 4)), ([-1, 0, 3], False, (3, 2)):
            operands, settings = [x, constant(axes)], options("Reducer", keepDims=keep)
            m.case("MEAN", operands, m.tensor(kind, shape, 2), settings)
            m.case("MEAN", operands, like(x, shape), settings)
            m.case("SUM", operands, m.tensor(kind, shape, 30), settings)
            m.case("REDUCE_MAX", operands, like(x, shape), settings)
        m.case("REDUCE_MIN", [x, constant(1)], like(x, (2, 2, 4)), options("Reducer"))
        results = [like(x, (2, 3, 2, 3)), Tensor("int32", (2, 3, 2, 3))]
        m.case("TOPK_V2", [x, constant(3)], results)
        if kind != "int16":
            m.case(
                "ARG_MAX",
                [x, constant(-1)],
                Tensor("int64", (2, 3, 2)),
                options("ArgMax", outputType=4),
            )
            m.case(
                "ARG_MIN",
                [x, constant([1])],
                Tensor("int32", (2, 2, 4)),
                options("ArgMin", outputType=2),
            )
    for name, kind in ("REDUCE_PROD", "float32"), ("REDUCE_ANY", "bool"), ("REDUCE_ALL", "bool"):
        m.case(
            name, [m.tensor(kind, (6, 3)), constant([1])], Tensor(kind, (6,)), options("Reducer")
        )
    for kind in "float32", "int8":
        operands = [m.tensor(kind, SHAPE), constant(-2)]
        settings = options("Cumsum", exclusive=True, reverse=True)
        m.case(
            "CUMSUM", operands, m.tensor(kind, SHAPE, 9), settings, peer=micro_if(kind == "int8")
        )
    x = m.tensor("float32", (5, 3))
    m.case("SEGMENT_SUM", [x, constant([0, 0, 1, 2, 2])], like(x, (3, 3)))
    for name in "SUM", "PROD", "MAX", "MIN":
        segments = Tensor("int32", (5,), bounds=(-1, 2))
        m.case("UNSORTED_SEGMENT_" + name, [x, segments, constant(3)], like(x, (3, 3)))


GROUPS = [unary, conversions, binary, softmax, reductions]
