"""Cases for the operators with weights, the pools and the resizes."""

from functools import partial

import numpy as np
from ai_edge_litert import schema_py_generated as schema
from case_files import Calls
from flatmodel import Operator, Tensor, chain, options, pack
from recipes import REAL, Maker, constant, fixed, like
from runtimes import Peer, micro, micro_as_int8, optimized, reference

SAME, VALID = 0, 1
BEYOND = 2.0**70

# The input's type, the weights' type, and whether each channel has its own scale.
FORMS = [
    ("float32", "float32", False),
    ("float32", "int8", False),
    ("float32", "int8", True),
    ("int8", "int8", False),
    ("int8", "int8", True),
    ("int8", "int4", True),
    ("uint8", "uint8", False),
    ("int16", "int8", True),
]

# The options, and the result's height and width for a 3x2 kernel over 7x8.
WINDOWS = [
    ({"padding": SAME, "strideH": 2, "strideW": 3, "fusedActivationFunction": 3}, (4, 3)),
    ({"padding": VALID, "strideH": 1, "strideW": 1, "dilationHFactor": 2}, (3, 7)),
]


def convolutions(m: Maker) -> None:
    for kind, stored, per_channel in FORMS:
        for window, size in WINDOWS:
            x, y = m.tensor(kind, (2, 7, 8, 4)), m.tensor(kind, (2, *size, 8), 9)
            w = m.weights(stored, (8, 3, 2, 4), 0 if per_channel else None)
            m.case("CONV_2D", [x, w, m.bias(x, w, 8)], y, options("Conv2D", **window))
            if (kind, stored, per_channel) != FORMS[1]:
                w = m.weights(stored, (1, 3, 2, 8), 3 if per_channel else None)
                settings = options("DepthwiseConv2D", depthMultiplier=2, **window)
                m.case("DEPTHWISE_CONV_2D", [x, w, m.bias(x, w, 8)], y, settings)
    window, size = WINDOWS[0]
    for kind, stored, bias in (
        ("float32", "float32", None),
        ("int8", "int8", None),
        ("int16", "int8", "int32"),
    ):
        x, w = m.tensor(kind, (1, 7, 8, 4)), m.weights(stored, (6, 3, 2, 2), 0)
        settings = options("Conv2D", quantizedBiasType=2 if bias else 0, **window)
        m.case("CONV_2D", [x, w, m.bias(x, w, 6, bias)], m.tensor(kind, (1, *size, 6), 9), settings)
    x, w = m.tensor("float32", (1, 4, 5, 6, 3)), m.weights("float32", (2, 3, 2, 3, 4))
    settings = options("Conv3D", padding=SAME, strideD=1, strideH=2, strideW=3)
    m.case("CONV_3D", [x, w, m.bias(x, w, 4)], like(x, (1, 4, 3, 2, 4)), settings)
    y = like(x, (1, 4, 3, 2, 4))
    m.case("CONV_3D_TRANSPOSE", [constant(x.shape), w, y, m.bias(x, w, 3)], like(x), settings)


def transposed_convolutions(m: Maker) -> None:
    for kind, stored, per_channel in FORMS[0], FORMS[2], FORMS[4], *FORMS[6:]:
        for padding, shape in (SAME, (2, 6, 11, 5)), (VALID, (2, 8, 13, 5)):
            x = m.tensor(kind, (2, 3, 4, 6))
            w = m.weights(stored, (5, 3, 4, 6), 0 if per_channel else None)
            settings = options("TransposeConv", padding=padding, strideH=2, strideW=3)
            settings.fusedActivationFunction = padding
            operands = [constant(shape), w, x, m.bias(x, w, 5)]
            m.case("TRANSPOSE_CONV", operands, m.tensor(kind, shape, 9), settings)


def matrices(m: Maker) -> None:
    for kind, stored, per_channel in [*FORMS, ("int16", "int8", False)]:
        per_channel &= stored != "int4"  # which TFLite Micro lacks
        for keep in False, True:
            x, w = (
                m.tensor(kind, (2, 3, 20)),
                m.weights(stored, (14, 20), 0 if per_channel else None),
            )
            settings = options("FullyConnected", keepNumDims=keep, asymmetricQuantizeInputs=keep)
            settings.fusedActivationFunction = int(keep)
            y = m.tensor(kind, (2, 3, 14) if keep else (6, 14), 9)
            bias = m.bias(x, w, 14) if keep or kind == "uint8" else None
            peer = {"float32": reference, "uint8": micro_as_int8}.get(kind, micro)
            m.case("FULLY_CONNECTED", [x, w, bias], y, settings, peer)
    for kind in "float32", "int8", "int16":
        for turned in False, True:
            a = m.tensor(kind, (2, 1, 6, 5) if turned else (2, 1, 5, 6))
            b = m.tensor(kind, (3, 7, 6) if turned else (3, 6, 7))
            settings = options("BatchMatMul", adjX=turned, adjY=turned)
            m.case("BATCH_MATMUL", [a, b], m.tensor(kind, (2, 3, 5, 7), 30), settings)
    for asymmetric in False, True:
        a, settings = m.tensor("float32", (2, 5, 6)), options("BatchMatMul")
        settings.asymmetricQuantizeInputs = asymmetric
        m.case("BATCH_MATMUL", [a, m.weights("int8", (6, 7))], like(a, (2, 5, 7)), settings)


def nibble_weights(m: Maker) -> None:
    """Enough of them to stay narrow, with a scale for each row or for each block."""
    for block in 0, 32:
        w = m.weights("int4", (6, 64), 0)
        if block:
            scales = m.filled(Tensor("float16", (6, 64 // block), bounds=(0.02, 0.08)))
            w = Tensor("int4", w.shape, data=w.data, block_scales=scales)
        x, rows = m.tensor("float32", (2, 64)), Tensor("int32", (3,), bounds=(0, 5))
        operands: list[Tensor | None] = [x, w, m.bias(x, w, 6)]
        dense = Operator("FULLY_CONNECTED", operands, [like(x, (2, 6))], options("FullyConnected"))
        m.model(f"dense-blocks-of-{block}", chain(dense), peer=optimized if block else reference)
        lookup = Operator("EMBEDDING_LOOKUP", [rows, w], [like(x, (3, 64))])
        m.model(f"lookup-blocks-of-{block}", chain(lookup))


def symmetric_range(m: Maker) -> None:
    """Hybrid input from exactly -r to r has its zero point on a tie."""
    x, w = m.tensor("float32", (4, 20)), m.weights("int8", (3, 20))
    limits = np.array([[1], [0.7], [2.5], [3]])
    settings = options("FullyConnected", asymmetricQuantizeInputs=True)
    below = Operator("MINIMUM", [x, constant(limits, x.type)], [like(x)])
    within = Operator("MAXIMUM", [below.outputs[0], constant(-limits, x.type)], [like(x)])
    dense = Operator("FULLY_CONNECTED", [within.outputs[0], w, None], [like(x, (4, 3))], settings)
    m.model("symmetric_range", chain(below, within, dense))


def sparse_weights(m: Maker) -> None:
    """4x6 weights in blocks of 2x3, of which the upper right is absent."""
    levels = [schema.DimensionMetadataT() for _ in range(4)]
    levels[0].denseSize, levels[2].denseSize, levels[3].denseSize = 2, 2, 3
    columns = levels[1]
    columns.format = schema.DimensionType.SPARSE_CSR
    columns.arraySegmentsType = columns.arrayIndicesType = schema.SparseIndexVector.Uint8Vector
    columns.arraySegments, columns.arrayIndices = schema.Uint8VectorT(), schema.Uint8VectorT()
    columns.arraySegments.values, columns.arrayIndices.values = [0, 1, 3], [0, 0, 1]
    sparse = Tensor("float32", (4, 6), data=np.arange(1, 19), sparsity=schema.SparsityParametersT())
    sparse.sparsity.traversalOrder, sparse.sparsity.blockMap = [0, 1, 2, 3], [0, 1]
    sparse.sparsity.dimMetadata = levels
    dense, x = Tensor("float32", (4, 6)), m.tensor("float32", (4, 6))
    product = Operator("MUL", [x, dense], [like(x)], options("Mul"))
    m.model("densify", chain(Operator("DENSIFY", [sparse], [dense]), product))


def pools(m: Maker) -> None:
    for name, kinds in ("MAX_POOL_2D", REAL), ("AVERAGE_POOL_2D", REAL), ("L2_POOL_2D", REAL[:1]):
        for kind in kinds:
            for padding, activation, size in (SAME, 0, (4, 3)), (VALID, 2, (3, 2)):
                x = m.tensor(kind, (2, 7, 8, 5))
                settings = options("Pool2D", padding=padding, strideH=2, strideW=3)
                settings.filterHeight, settings.filterWidth = 3, 4
                settings.fusedActivationFunction = activation
                m.case(name, [x], like(x, (2, *size, 5)), settings)


def resizes(m: Maker) -> None:
    for name, table in (
        ("BILINEAR", "ResizeBilinear"),
        ("NEAREST_NEIGHBOR", "ResizeNearestNeighbor"),
    ):
        for kind in REAL:
            for corners, centers, size in (
                (0, 0, (10, 4)),
                (1, 0, (8, 9)),
                (0, 1, (3, 14)),
                (0, 1, (13, 9)),
            ):
                x = m.tensor(kind, (1, 5, 7, 3))
                settings = options(table, alignCorners=corners, halfPixelCenters=centers)
                m.case("RESIZE_" + name, [x, constant(size)], like(x, (1, *size, 3)), settings)


def blocks(m: Maker) -> None:
    """What mobile networks put between their convolutions, wide enough for vector kernels."""
    for kind in "int8", "uint8":
        x, gate = m.tensor(kind, (1, 2, 3, 21)), m.tensor(kind, (1, 1, 1, 21), 2)

        def combined(name: str, a: Tensor, b: Tensor, x: Tensor = x) -> Operator:
            return Operator(name.upper(), [a, b], [m.tensor(x.type, x.shape)], options(name))

        sigmoid = Operator("LOGISTIC", [x], [fixed(kind, x.shape, 1 / 256, -128)])
        m.model(f"silu-{kind}", chain(sigmoid, combined("Mul", x, sigmoid.outputs[0])))
        moved = combined("Add", x, m.filled(m.tensor(kind, (1,), 1)))
        m.model(f"parabola-{kind}", chain(moved, combined("Mul", moved.outputs[0], x)))
        mean = Operator("MEAN", [x, constant([1, 2])], [gate], options("Reducer", keepDims=True))
        m.model(f"excitation-{kind}", chain(mean, combined("Mul", gate, x)))
        m.model(f"offset-{kind}", chain(combined("Sub", x, m.filled(gate))))
        slopes = m.filled(m.tensor(kind, (1, 1, 21), 1))
        m.model(f"slopes-{kind}", chain(Operator("PRELU", [x, slopes], [m.tensor(kind, x.shape)])))
        settings = options("Pool2D", strideH=1, strideW=2, filterHeight=2, filterWidth=3)
        pool = Operator("AVERAGE_POOL_2D", [x], [like(x, (1, 2, 2, 21))], settings)
        m.model(f"average-{kind}", chain(pool))
        settings = options("ResizeBilinear", halfPixelCenters=True)
        resize = Operator(
            "RESIZE_BILINEAR", [x, constant([4, 2])], [like(x, (1, 4, 2, 21))], settings
        )
        m.model(f"bilinear-{kind}", chain(resize))


def with_tame_factor(peer: Peer, model: bytes, calls: Calls) -> Calls:
    """LiteRT's integers are undefined beyond fixed point, so it gets a factor that saturates the
    same sums and is within it."""
    tame = schema.ModelT.InitFromPackedBuf(model, 0)
    for tensor in tame.subgraphs[0].tensors:
        if tensor.quantization:
            scales = tensor.quantization.scale
            tensor.quantization.scale = np.where(scales == BEYOND, np.float32(256), scales)
    return peer(pack(tame), calls)


def channels_beyond_fixed_point(m: Maker) -> None:
    """One channel saturates. The others are on ties, where floats would round differently."""
    window = {"strideH": 1, "strideW": 1}
    for name, shape, axis, settings in (
        ("CONV_2D", (3, 1, 1, 1), 0, options("Conv2D", fusedActivationFunction=1, **window)),
        ("DEPTHWISE_CONV_2D", (1, 1, 1, 3), 3, options("DepthwiseConv2D", **window)),
        ("TRANSPOSE_CONV", (3, 1, 1, 1), 0, options("TransposeConv", **window)),
        ("FULLY_CONNECTED", (3, 1), 0, options("FullyConnected", keepNumDims=True)),
    ):
        settings.depthMultiplier = 3
        x = Tensor("int8", (1, 4, 4, 1), [1.0], 2, bounds=(-3, 7))
        y = Tensor("int8", (1, 4, 4, 3), [1.0], -5)
        w = Tensor("int8", shape, [0.5, BEYOND, 0.25], axis=axis, data=np.ones(shape))
        operands = [constant(y.shape), w, x] if name == "TRANSPOSE_CONV" else [x, w]
        operator = Operator(name, [*operands, m.bias(x, w, 3)], [y], settings)
        peer = partial(with_tame_factor, micro if name == "FULLY_CONNECTED" else reference)
        m.model(f"beyond_{name.lower()}", chain(operator), peer=peer)


GROUPS = [
    channels_beyond_fixed_point,
    convolutions,
    transposed_convolutions,
    matrices,
    nibble_weights,
    symmetric_range,
    sparse_weights,
    pools,
    resizes,
    blocks,
]
