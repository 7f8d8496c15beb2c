"""Cases that show the last bit of a factor, which is where the two runtimes part."""

import itertools
from dataclasses import replace

import numpy as np
from cases_state import RELU, TANH, UNITS, WIDTH, lstm_weights, variable
from flatmodel import Operator, Subgraph, Tensor, chain, options
from recipes import Maker, constant, fixed, like

LONG = (1, 64, 32, 2)
DRAWS = 4


def side_by_side(m: Maker, name: str, operators: list[Operator]) -> None:
    results = [operator.outputs[0] for operator in operators]
    m.model(name, Subgraph(operators, chain(*operators).inputs, results))


def dense(m: Maker, x: Tensor) -> Operator:
    w, y = m.weights("int8", (4, x.shape[-1])), m.tensor("int8", (*x.shape[:-1], 4), 2)
    settings = options("FullyConnected", keepNumDims=True)
    return Operator("FULLY_CONNECTED", [x, w, m.bias(x, w, 4)], [y], settings)


def on_tie(x: Tensor, weights: Tensor, total: int, shape: tuple[int, ...]) -> Tensor:
    """A result in which sums of about `total` lie halfway between two steps."""
    unit = float(np.float32(x.scales[0])) * float(np.float32(weights.scales[0]))
    return Tensor(x.type, shape, [unit * total / 100.5], 0)


def products_on_ties(m: Maker) -> None:
    """One weight of 1 and a huge bias, so that the inputs walk across a tie in tiny steps."""
    window = {"strideH": 1, "strideW": 1}
    for kind in ("int8", "uint8") * DRAWS:
        for name, shape, settings in (
            ("CONV_2D", (1, 16, 16, 1), options("Conv2D", **window)),
            ("DEPTHWISE_CONV_2D", (1, 16, 16, 1), options("DepthwiseConv2D", **window)),
            ("TRANSPOSE_CONV", (1, 16, 16, 1), options("TransposeConv", **window)),
            ("FULLY_CONNECTED", (256, 1), options("FullyConnected")),
        ):
            settings.depthMultiplier = 1
            x, w = m.tensor(kind, shape), m.weights(kind, (1,) * len(shape))
            w.data, total = np.full(w.shape, w.zero + 1), int(m.random.integers(2**28, 2**29))
            bias = replace(m.bias(x, w, 1), data=np.array([total]))
            operands = [constant(shape), w, x] if name == "TRANSPOSE_CONV" else [x, w]
            m.case(name, [*operands, bias], on_tie(x, w, total, shape), settings)
    for _ in range(DRAWS):
        x, w, depth = replace(m.tensor("int8", (64, 1)), zero=0), m.weights("int8", (4097, 1)), 4096
        w.data = np.array([127] * depth + [1])
        start = replace(like(x, (64, depth)), data=np.full((64, depth), 127))
        rows, y = like(x, (64, depth + 1)), on_tie(x, w, depth * 127 * 127, x.shape)
        joined = Operator("CONCATENATION", [start, x], [rows], options("Concatenation", axis=1))
        product = Operator("BATCH_MATMUL", [rows, w], [y], options("BatchMatMul"))
        m.model("batch_matmul-int8", chain(joined, product))


def words(m: Maker) -> None:
    """Thousands of 16-bit results, of which a few fall near a tie."""
    for _ in range(DRAWS):
        x, other, y = (m.tensor("int16", LONG) for _ in range(3))
        for name in "Add", "Sub", "Mul":
            m.case(name.upper(), [x, other], y, options(name))
        m.case("SQUARED_DIFFERENCE", [x, other], m.tensor("int16", LONG, 30))
        m.case("PRELU", [x, m.filled(m.tensor("int8", (1, 1, 2), 1))], y)
        m.case("LEAKY_RELU", [x], y, options("LeakyRelu", alpha=0.7))
        for name in "ABS", "RELU", "RELU6", "QUANTIZE":
            m.case(name, [x], y)
        large = [replace(operand, bounds=(8000, 32767)) for operand in (x, other)]
        m.case("DIV", large, y, options("Div"))
        m.case("EXP", [x], m.tensor("int16", LONG, 30))
        m.case("GELU", [x], y, options("Gelu"))
        m.case("LOG", [m.positive("int16", LONG)], y)
        m.case("RSQRT", [m.positive("int16", LONG)], m.tensor("int16", LONG, 2))
        for name in "LOGISTIC", "TANH":
            m.case(name, [x], fixed("int16", LONG, 0, 0))
        m.case("SOFTMAX", [x], fixed("int16", LONG, 0, 0), options("Softmax", beta=0.9))
        for name in "MEAN", "SUM":
            settings = options("Reducer", keepDims=True)
            m.case(name, [x, constant([3])], like(y, (*LONG[:3], 1)), settings)
        w = m.weights("int8", (2, 2))
        for bias in "int32", "int64":
            operands = [x, w, m.bias(x, w, 2, bias)]
            settings = options("FullyConnected", keepNumDims=True)
            settings.quantizedBiasType = 2 if bias == "int32" else 4
            m.case("FULLY_CONNECTED", operands, y, settings)


def byte_tables(m: Maker) -> None:
    """A function of bytes has few values, so it takes many scales to meet a tie."""
    for name, scale, zero in ("LOGISTIC", 1 / 256, -128), ("TANH", 1 / 128, 0):
        inputs = [m.tensor("int8", (256,), m.random.uniform(2, 20)) for _ in range(200)]
        operators = [Operator(name, [x], [fixed("int8", x.shape, scale, zero)]) for x in inputs]
        side_by_side(m, f"{name.lower()}-int8", operators)
    for name, settings in (
        ("MUL", options("Mul")),
        ("PRELU", None),
        ("ADD", options("Add")),
        ("SQUARED_DIFFERENCE", None),
    ):
        shape = (1, 128, 128)
        operands = [m.tensor("int8", (1, 128, 1)), m.tensor("int8", (1, 1, 128))]
        operands[0] = like(operands[0], shape)
        results = [m.tensor("int8", shape, 8) for _ in range(20)]
        operators = [Operator(name, list(operands), [y], settings) for y in results]
        side_by_side(m, f"{name.lower()}-int8", operators)


def hard_swishes(m: Maker) -> None:
    """Scales whose quotient gives another 16-bit multiplier if it is first rounded to float32."""
    inner, outer = m.random.uniform(0.02, 0.04, (2, 20000)).astype(np.float32)
    wide, narrow = inner.astype(np.float64) / outer, (inner / outer).astype(np.float64)
    parted = np.floor(np.frexp(wide)[0] * 2**15 + 0.5) != np.floor(
        np.frexp(narrow)[0] * 2**15 + 0.5
    )
    pairs = zip(inner[parted], outer[parted], strict=True)
    ports = [[Tensor("int8", (256,), [float(scale)], -100) for scale in pair] for pair in pairs]
    side_by_side(m, "hard_swish-int8", [Operator("HARD_SWISH", [x], [y]) for x, y in ports])


def lstm_and_dense(m: Maker, rows: int, steps: int) -> Subgraph:
    x, hidden = m.tensor("int8", (rows, steps, WIDTH)), m.tensor("int8", (rows, UNITS), 1)
    cell, sequence = Tensor("int16", hidden.shape, [2.0**-12]), like(hidden, (rows, steps, UNITS))
    operands = [x, *lstm_weights(m, x, "int8", ""), variable(hidden), variable(cell)]
    settings = options("UnidirectionalSequenceLSTM", fusedActivationFunction=TANH, cellClip=7)
    lstm = Operator("UNIDIRECTIONAL_SEQUENCE_LSTM", [*operands, *[None] * 4], [sequence], settings)
    lstm.intermediates = [*(like(cell, (0,)) for _ in range(4)), like(hidden, (0,))]
    return chain(lstm, dense(m, sequence))


def recurrent_networks(m: Maker) -> None:
    """An LSTM or an SVDF and then a dense layer, over enough rows for a state to meet a tie."""
    rows = 256
    for _ in range(DRAWS):
        m.model("lstm_and_dense", lstm_and_dense(m, rows, 16))

        x, state = m.tensor("int8", (16 * rows, WIDTH)), m.tensor("int16", (16 * rows, UNITS * 2))
        weights = [m.weights("int8", (UNITS, WIDTH)), m.weights("int16", (UNITS, 2))]
        operands = [x, *weights, m.bias(state, weights[1], UNITS, "int32"), variable(state)]
        y = m.tensor("int8", (16 * rows, UNITS), 2)
        svdf = Operator(
            "SVDF", list(operands), [y], options("SVDF", rank=1, fusedActivationFunction=RELU)
        )
        m.model("svdf_and_dense", chain(svdf, dense(m, y)))


def positions(m: Maker) -> None:
    """Sizes at which float32 puts a position on the other side of a tie."""
    for corners, centres in (False, False), (True, False), (False, True):
        settings = options("ResizeNearestNeighbor", alignCorners=corners, halfPixelCenters=centres)
        operators = []
        for old, new in itertools.product(range(2, 30, 4), range(3, 60, 2)):
            x = m.tensor("int8", (1, 1, old, 1))
            operands, y = [x, constant([1, new])], like(x, (1, 1, new, 1))
            operators.append(Operator("RESIZE_NEAREST_NEIGHBOR", list(operands), [y], settings))
        side_by_side(m, "resize_nearest_neighbor-int8", operators)
    for tenths in range(2, 14):
        steps, x = Tensor("float32", (1,)), Tensor("int32", (1,))
        bounds = [constant(value, "float32") for value in (0, tenths / 10, 0.1)]
        count = Operator("SHAPE", [steps], [like(x)], options("Shape", outType=2))
        total = Operator("ADD", [x, count.outputs[0]], [like(x)], options("Add"))
        m.model("range", chain(Operator("RANGE", list(bounds), [steps]), count, total))


def accumulators(m: Maker) -> None:
    """Without a bias, an option says how wide the sums of 16-bit inputs are."""
    for width in 0, 2, 4:
        x, y, w = m.tensor("int16", LONG), m.tensor("int16", LONG), m.weights("int8", (2, 1, 1, 2))
        window = {"strideH": 1, "strideW": 1, "quantizedBiasType": width}
        m.case("CONV_2D", [x, w], y, options("Conv2D", **window))
        m.case("TRANSPOSE_CONV", [constant(LONG), w, x], y, options("TransposeConv", **window))
        settings = options("FullyConnected", keepNumDims=True, quantizedBiasType=width)
        m.case("FULLY_CONNECTED", [x, m.weights("int8", (2, 2)), None], y, settings)


GROUPS = [
    positions,
    accumulators,
    products_on_ties,
    words,
    byte_tables,
    hard_swishes,
    recurrent_networks,
]
