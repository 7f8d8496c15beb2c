"""Writes case folders of the recurrent, sampling, signal and selecting operators.

They are seeded variants as in variants.py, with ONNX Runtime's results.
"""

import numpy as np
import onnxruntime
from folders import Array
from variants import Constant, Draw, Variant, integers, main

CELLS = {"RNN": (1, 1, 1), "GRU": (3, 2, 1), "LSTM": (4, 3, 2)}  # gates, activations, states
ACTIVATIONS = ["Tanh", "Sigmoid", "Relu", "Softsign", "HardSigmoid", "LeakyRelu", "Elu"]


def recurrent(draw: Draw) -> Variant:
    op = draw.choice(list(CELLS))
    gates, functions, states = CELLS[op]
    direction = draw.choice(["forward", "reverse", "bidirectional"])
    ways, (steps, batch, width, size) = 1 + (direction == "bidirectional"), draw.sizes(4)
    lengths = np.array(draw.sizes(batch, 0, steps), np.int32)
    optional = [draw.weights([ways, 2 * gates * size]), lengths]
    optional += [draw.floats([ways, batch, size]) for _ in range(states)]
    optional += [draw.weights([ways, 3 * size])] if op == "LSTM" else []
    settings: dict[str, object] = {"direction": direction, "hidden_size": size}
    if op != "RNN":
        settings["input_forget" if op == "LSTM" else "linear_before_reset"] = draw.flag()
    if draw.random() < 0.3:
        settings["clip"] = 0.7
    if draw.random() < 0.3:
        settings["activations"] = draw.choices(ACTIVATIONS, k=ways * functions)
        settings["activation_alpha"] = [draw.uniform(0.1, 0.5) for _ in range(ways * functions)]
    weights = [draw.weights([ways, gates * size, depth]) for depth in (width, size)]
    given = [value if draw.flag() else None for value in optional]
    inputs = [draw.floats([steps, batch, width]), *weights, *given]
    return Variant(op, draw.choice([7, 14, 22]), inputs, settings, 1 + states)


def quantized_lstm(draw: Draw) -> Variant:
    """The weights have seven bits, since ONNX Runtime's AVX2 sums saturate with eight."""
    ways, (steps, batch, width, size) = draw.randint(1, 2), draw.sizes(4)
    per_scale, signed = [ways, 4 * size] if draw.flag() else [ways], draw.flag()
    weights, scaling = [], []
    for depth in (width, size):
        values = draw.indices([ways, depth, 4 * size], 60)
        zero = np.zeros(per_scale, np.int8) if signed else np.full(per_scale, 60, np.uint8)
        weights.append(Constant(values.astype(np.int8) if signed else (values + 60).astype("u1")))
        scaling += [Constant(np.abs(draw.floats(per_scale)) / 100 + 0.01), Constant(zero)]
    optional = [draw.weights([ways, 8 * size]), None]
    optional += [draw.floats([ways, batch, size]), draw.floats([ways, batch, size]), None]
    given = [value if draw.flag() else None for value in optional]
    inputs = [draw.floats([steps, batch, width]), *weights, *given, *scaling]
    direction = "bidirectional" if ways == 2 else draw.choice(["forward", "reverse"])
    settings: dict[str, object] = {"direction": direction, "hidden_size": size}
    return Variant("com.microsoft.DynamicQuantizeLSTM", 13, inputs, settings, 3)


def grid_sample(draw: Draw) -> Variant:
    mode = draw.choice(["nearest", "linear", "cubic"])
    rank, batch = 2 if mode == "cubic" else draw.randint(2, 3), draw.randint(1, 2)
    x = draw.floats([batch, draw.randint(1, 3), *draw.sizes(rank, 2)])
    padding = draw.choice(["zeros", "border", "reflection"])
    settings = {"mode": mode, "padding_mode": padding, "align_corners": draw.flag()}
    return Variant("GridSample", 20, [x, draw.weights([batch, *draw.sizes(rank), rank])], settings)


def affine_grid(draw: Draw) -> Variant:
    rank, batch = draw.randint(2, 3), draw.randint(1, 3)
    matrix, size = draw.floats([batch, rank, rank + 1]), integers([batch, 2, *draw.sizes(rank, 2)])
    return Variant("AffineGrid", 20, [matrix, size], {"align_corners": draw.flag()})


def boxes(draw: Draw, *shape: int) -> Array:
    corner = draw.floats([*shape, 2]) * 3 + 3
    return np.concatenate([corner, corner + np.abs(draw.floats([*shape, 2])) * 6], -1)


def regions(draw: Draw) -> Variant:
    x, count = draw.floats([2, draw.randint(1, 3), *draw.sizes(2, 3, 9)]), draw.randint(1, 4)
    images, (height, width) = np.array(draw.sizes(count, 0, 1)), draw.sizes(2, 1, 3)
    settings: dict[str, object] = {"spatial_scale": draw.choice([1.0, 0.5])}
    if draw.random() < 0.3:
        rois = np.column_stack([images.astype(np.float32), boxes(draw, count)])
        return Variant("MaxRoiPool", 13, [x, rois], settings | {"pooled_shape": [height, width]})
    settings |= {"output_height": height, "output_width": width}
    settings |= {"mode": draw.choice(["avg", "max"]), "sampling_ratio": draw.randint(0, 2)}
    return Variant("RoiAlign", draw.choice([10, 16]), [x, boxes(draw, count), images], settings)


def deformable(draw: Draw) -> Variant:
    batch, group, offset_group = draw.sizes(3, 1, 2)
    kernel, strides, dilations = (draw.sizes(2, 1, 2) for _ in range(3))
    sizes, pads = draw.sizes(2, 4, 6), draw.sizes(4, 0, 1)
    output = [
        (sizes[i] + pads[i] + pads[i + 2] - (kernel[i] - 1) * dilations[i] - 1) // strides[i] + 1
        for i in range(2)
    ]
    taps = offset_group * kernel[0] * kernel[1]
    inputs = [
        draw.floats([batch, 4, *sizes]),
        draw.weights([6, 4 // group, *kernel]),
        draw.floats([batch, 2 * taps, *output]),
        draw.weights([6]) if draw.flag() else None,
        draw.floats([batch, taps, *output]) if draw.flag() else None,
    ]
    settings: dict[str, object] = {"strides": strides, "dilations": dilations, "pads": pads}
    return Variant(
        "DeformConv", 19, inputs, settings | {"group": group, "offset_group": offset_group}
    )


# Past about 500, ONNX Runtime's own error at a length like 513 exceeds the tolerance.
LENGTHS = [2, 5, 16, 64, 67, 134, 256, 400]


def fourier(draw: Draw) -> Variant:
    length, axis, inverse, onesided = (
        draw.choice(LENGTHS),
        draw.randint(1, 2),
        draw.flag(),
        draw.flag(),
    )
    shape = [*draw.sizes(3, 1, 3), 1 + (inverse if onesided else draw.flag())]
    shape[axis] = length
    # ONNX Runtime and NumPy disagree when a one-sided inverse is also given a length.
    resized = draw.flag() and not (inverse and onesided)
    wanted = integers(length + draw.randint(-1, 3)) if resized else None
    settings: dict[str, object] = {"inverse": inverse, "onesided": onesided}
    return Variant("DFT", 20, [draw.floats(shape), wanted, integers(axis)], settings)


def short_time_fourier(draw: Draw) -> Variant:
    length, step = draw.choice(LENGTHS), draw.randint(1, 40)
    signal = draw.floats([draw.randint(1, 2), length + draw.randint(0, 3 * step), 1])
    window = draw.weights([length]) if draw.flag() else None
    inputs = (signal, integers(step), window, integers(length))
    return Variant("STFT", 17, inputs, {"onesided": draw.flag()})


def mel_filters(draw: Draw) -> Variant:
    sizes = [draw.choice([8, 40, 80]), draw.choice([64, 400, 512]), draw.choice([16000, 22050])]
    edges = [
        np.array(draw.choice(hertz), np.float32) for hertz in ([0, 20, 125], [3800, 7600, 8000])
    ]
    return Variant("MelWeightMatrix", 17, [*map(integers, sizes), *edges])


def determinant(draw: Draw) -> Variant:
    return Variant(
        "Det", 11, [draw.floats(draw.sizes(draw.randint(0, 2)) + draw.sizes(1, 1, 7) * 2)]
    )


def selection(draw: Draw) -> Variant:
    x = np.round(draw.floats(draw.sizes(draw.randint(1, 3))) * draw.choice([0.1, 0.6, 2])) + 0
    op, axis = draw.choice(["NonZero", "Compress", "Unique", "TopK"]), draw.axis(x.ndim)
    along: dict[str, object] = {"axis": axis} if draw.flag() else {}
    if op == "Compress":
        return Variant(op, 11, [x, draw.floats([draw.randint(1, x.shape[axis])]) > 0], along)
    if op == "TopK":
        k = integers([draw.randint(0, x.shape[axis])])
        return Variant(op, 11, [x, k], {"axis": axis, "largest": draw.flag()}, 2)
    return (
        Variant(op, 11, [x], along | {"sorted": draw.flag()}, 4)
        if op == "Unique"
        else Variant(op, 13, [x])
    )


def suppression(draw: Draw) -> Variant:
    batch, classes, count = draw.randint(1, 2), draw.randint(1, 3), draw.randint(1, 40)
    most = np.array([draw.choice([0, 3, 100])])
    inputs = [
        boxes(draw, batch, count),
        np.round(draw.floats([batch, classes, count]), 1),
        Constant(most) if draw.flag() else most,
        np.array([draw.random() * 0.6], np.float32),
        np.array([0.1], np.float32) if draw.flag() else None,
    ]
    return Variant("NonMaxSuppression", 11, inputs, {"center_point_box": draw.flag()})


FAMILIES = [
    recurrent,
    quantized_lstm,
    grid_sample,
    affine_grid,
    regions,
    deformable,
    fourier,
    short_time_fourier,
    mel_filters,
    determinant,
    selection,
    suppression,
]

if __name__ == "__main__":
    onnxruntime.set_default_logger_severity(3)  # RoiAlign warns once for each model.
    main(FAMILIES)
