"""Cases for MediaPipe's custom operators, and for TFLite Micro's that are not about audio."""

import struct
from dataclasses import replace

import numpy as np
from case_files import Calls
from flatmodel import Array, Operator, Subgraph, Tensor, chain, custom, options
from recipes import Maker, constant, like
from runtimes import delegated, micro

SAME, VALID = 1, 2
TABLES, HUFFMAN, PRUNED = range(3)


def mediapipe_layers(m: Maker) -> None:
    def layer(name: str, inputs: list[Tensor], outputs: list[Tensor], *fields: int) -> Operator:
        return Operator(name, list(inputs), outputs, None, struct.pack(f"<{len(fields)}i", *fields))

    x = m.tensor("float32", (1, 4, 6, 3))
    w = m.weights("float32", (2, 2, 2, 3))
    operands, y = [x, w, m.bias(x, w, 2)], like(x, (1, 8, 12, 2))
    wider = layer("Convolution2DTransposeBias", operands, [y], SAME, 2, 2)
    m.model("transposed_with_bias", chain(wider), peer=delegated)
    window = (VALID, 2, 2, 2, 2, *[0] * 5)
    halves = [like(x, (1, 2, 3, 3)) for _ in range(2)]
    pool = layer("MaxPoolingWithArgmax2D", [x], halves, *window)
    unpool = layer("MaxUnpooling2D", halves, [like(x)], *window)
    m.model("unpooling", chain(pool, unpool), peer=delegated)


def look_closer(image: Array, points: Array) -> list[Array]:
    """LiteRT lacks these operators, so this is their definition, on complex numbers."""
    places = points[0, :, 0] + 1j * points[0, :, 1].astype(float)
    turn = np.exp(1j * (np.angle(places[4] - places[1]) - 0.3))
    level = places[[0, 1, 2, 4]] / turn
    low, high = (complex(f(level.real), f(level.imag)) for f in (np.min, np.max))
    size = high - low

    def placed(x: Array, y: Array) -> Array:
        offset = (x / 4 - 0.5) * size.real * 1.5 + 1j * (y / 3 - 0.5) * size.imag * 1.25
        return np.asarray(((low + high) / 2 + offset) * turn)

    crop, (height, width) = np.zeros((1, 3, 4, 2), np.float32), image.shape[1:3]
    for row, column in np.ndindex(3, 4):
        at = placed(np.array(column + 0.5), np.array(row + 0.5)) - 0.5 - 0.5j
        if 0 <= at.real <= width - 1 and 0 <= at.imag <= height - 1:
            down = np.maximum(0, 1 - abs(np.arange(height) - at.imag))
            across = np.maximum(0, 1 - abs(np.arange(width) - at.real))
            crop[0, row, column] = np.einsum("h,w,hwc", down, across, image[0])
    moved = placed(points[..., 0], points[..., 1])
    return [crop, np.stack([moved.real, moved.imag, points[..., 2]], -1).astype(np.float32)]


def landmarks(m: Maker) -> None:
    def peer(_: bytes, calls: Calls) -> Calls:
        return [look_closer(*inputs) for inputs in calls]

    image, points = m.tensor("float32", (1, 6, 7, 2)), m.positive("float32", (1, 5, 3), 7)
    matrix, crop, moved = like(image, (1, 4, 4)), like(image, (1, 3, 4, 2)), like(points)
    size = {"output_height": 3, "output_width": 4}
    region = {"subset_idxs": [0, 1, 2, 4], "left_rotation_idx": 1, "right_rotation_idx": 4}
    region |= {"target_rotation_radians": 0.3, "scale_x": 1.5, "scale_y": 1.25}
    operators = [
        custom("Landmarks2TransformMatrix", [points], [matrix], **region, **size),
        custom("TransformTensorBilinear", [image, matrix], [crop], **size),
        Operator("TransformLandmarks", [points, matrix], [moved], None, b""),
    ]
    m.model("landmarks", Subgraph(operators, [image, points], [crop, moved]), peer=peer)


def classifier(m: Maker) -> None:
    scores = Tensor("int32", (6,), bounds=(0, 9))
    operands = [scores, constant([4, 0, 2]), constant([5, 3, 7])]
    operator = custom("BasicClassifier", operands, [Tensor("bool", (3,)), like(scores, (3,))])
    m.model("classifier", chain(operator), peer=micro)


def compression(m: Maker) -> None:
    """Any bits are valid codes, so they are random."""

    def add(name: str, result: Tensor, method: int, settings: list[int], tables: Array) -> None:
        header = bytes([method, 1, 0, 0, 1, *settings]).ljust(16, b"\0")
        guide = constant(list(header + tables.tobytes()), "uint8")
        codes, x = m.filled(Tensor("uint8", (16,))), replace(result, scales=result.scales[:1])
        joined = Operator(
            "PACK", [x, result], [like(x, (2, *x.shape))], options("Pack", valuesCount=2)
        )
        decode = custom("TFLM_DECODE", [codes, guide], [result])
        m.model(f"decode-{name}-{result.type}", chain(decode, joined), peer=micro)

    shape = 3, 2, 4
    for kind in "int8", "int16", "float32":
        values = m.values(Tensor(kind, (32,)))
        add("table", m.tensor(kind, shape), TABLES, [0xF5, 32], values)
        add("pruned", m.tensor(kind, shape), PRUNED, [], values)
    for axis in 0, 2:
        result = like(m.weights("int8", shape, axis))
        values = m.values(Tensor("int8", (32,)))
        add(f"axis{axis}", result, TABLES, [axis << 4 | 3, 8], values)
    # The codes are 0, 10, 110 and 111. The first table takes two bits, and the second one more.
    for kind, entry, bits in ("int8", "<u2", 16), ("int16", "<u4", 32):
        symbols = [(1, 1, 7), (1, 1, 7), (1, 2, 250), (0, 0, 1), (1, 1, 99), (1, 1, 0x481)]
        table = [final << bits - 1 | length << bits - 5 | value for final, length, value in symbols]
        add("huffman", m.tensor(kind, shape), HUFFMAN, [0x10 | bits // 32], np.array(table, entry))


GROUPS = [mediapipe_layers, landmarks, classifier, compression]
