"""Small models of single layers, by group. Each function yields the outputs of its layers."""

from collections.abc import Callable, Iterator
from importlib import import_module
from typing import Any

import numpy as np
from peer import ov

Outputs = Iterator[Any]
op: Any = import_module("openvino.opset15")
random = np.random.default_rng(1)


def layer(name: str, opset: int, *inputs: Any, **attributes: Any) -> Any:
    """For older forms of a layer, and those that the opset modules cannot spell."""
    factory = import_module("openvino.utils.node_factory").NodeFactory(f"opset{opset}")
    nodes = [
        x if isinstance(x, ov.Node | ov.Output) else op.constant(np.asarray(x)) for x in inputs
    ]
    return factory.create(name, nodes, attributes)


def given(*shape: int) -> Any:
    """An input, whose values lie between -2 and 2."""
    return op.parameter(shape, np.float32)


def weights(*shape: int, low: float = -0.5) -> Any:
    return op.constant(np.round(random.uniform(low, low + 1, shape), 2).astype(np.float32))


def reals(*values: float) -> Any:
    return op.constant(np.asarray(values, np.float32))


def real(value: float) -> Any:
    return op.constant(np.float32(value))


def elementwise() -> Outputs:
    x, other = given(2, 3, 2), given(3, 1)
    for name in """Abs Asinh Atan Ceiling Cos Cosh Erf Exp Floor HSigmoid HSwish Mish Negative Relu
        Sigmoid Sign Sin Sinh SoftPlus SoftSign Swish Tan Tanh IsFinite IsNaN""".split():
        yield layer(name, 15, x)
    for name in "Acos", "Asin", "Atanh", "Log", "Sqrt":
        yield layer(name, 15, op.sigmoid(x))
    for name in """Add Subtract Multiply Divide Maximum Minimum Mod FloorMod SquaredDifference
        Equal NotEqual Less LessEqual Greater GreaterEqual""".split():
        yield layer(name, 15, x, other)
    whole, flags = op.convert(x * real(9), "i32"), op.less(x, other)
    for name in "Divide", "Mod", "FloorMod", "BitwiseAnd", "BitwiseOr", "BitwiseXor":
        yield layer(name, 15, whole, np.asarray([3, -4], np.int32))
    for name in "LogicalAnd", "LogicalOr", "LogicalXor":
        yield layer(name, 15, flags, op.less(x, real(0)))
    yield from (op.logical_not(flags), op.select(flags, x, other), op.power(op.abs(x), other))
    yield from (op.gelu(x, "erf"), op.gelu(x, "tanh"), layer("Gelu", 2, x), op.elu(x, 0.7))
    yield from (op.clamp(x, -1, 0.5), op.clamp(whole, -3.5, 6.5), op.swish(x, real(2)))
    yield from (
        op.round(op.floor(x) + real(0.5), m) for m in ("half_to_even", "half_away_from_zero")
    )
    yield from (op.prelu(x, weights(3)), op.prelu(x, weights(2)), op.prelu(x, weights(1)))
    yield from (op.hard_sigmoid(x, real(0.3), real(0.4)), op.selu(x, reals(1.6), reals(1.1)))
    half = op.convert(x + real(3000), "f16")
    yield from (half, op.convert(half, "f32") - real(3000))
    yield op.fake_quantize(x, weights(3, 1, low=-1.5), real(1.3), real(-4), real(7), 16)


def convolutions() -> Outputs:
    x, ones = given(1, 4, 5, 6), [1, 1]
    for padding in "explicit", "same_upper", "same_lower", "valid":
        window = [2, 3], [1, 0], [0, 1]
        yield op.convolution(x, weights(2, 4, 2, 2), *window, [2, 1], padding)
        yield op.group_convolution(x, weights(2, 1, 2, 2, 3), *window, ones, padding)
        for size in None, op.constant([9, 12]):
            shared = {"strides": [2, 2], "output_shape": size, "auto_pad": padding}
            if padding == "explicit":
                shared |= {"pads_begin": [1, 0], "pads_end": [1, 1], "output_padding": [0, 1]}
            if size is None or "same" in padding:
                yield op.convolution_backprop_data(x, weights(4, 1, 2, 3), **shared)
        for rounding in "floor", "ceil", "ceil_torch":
            yield op.max_pool(x, window[0], ones, *window[1:], [3, 2], rounding, padding).output(0)
            for excluded in False, True:
                yield op.avg_pool(x, *window, [3, 2], excluded, rounding, padding)
    yield op.group_convolution_backprop_data(x, weights(2, 2, 1, 2, 2), [1, 2])
    yield from op.max_pool(x, [2, 2], [2, 1], [0, 0], [0, 0], [2, 2], axis=2).outputs()
    # The last window lies wholly in the padding.
    overhang = {"strides": [2, 2], "pads_begin": ones, "pads_end": ones, "kernel": [2, 2]}
    yield layer("MaxPool", 1, x, rounding_type="ceil", **overhang)
    yield layer("AvgPool", 1, x, rounding_type="ceil", **overhang, **{"exclude-pad": False})
    offsets, gaps = given(1, 8, 4, 5), [0, 0]
    yield op.deformable_convolution(
        x, offsets, weights(2, 4, 2, 2), ones, gaps, gaps, ones, bilinear_interpolation_pad=True
    )
    yield op.adaptive_avg_pool(x, op.constant([2, 3]))
    yield op.adaptive_max_pool(x, op.constant([3, 2], np.int32), "i32").output(0)
    whole, taps = op.convert(x * real(50), "i32"), random.integers(-99, 99, (1, 4, 3, 3), np.int32)
    yield op.convolution(whole, op.constant(taps), ones, gaps, gaps, ones)
    yield op.col2im(given(1, 8, 6), op.constant([3, 4]), op.constant([2, 2]))
    # The plugin follows the specification only if the channels fill whole bytes.
    bits = op.fake_quantize(given(1, 8, 3, 3), *(real(bound) for bound in (0.1, 0.1, 0, 1)), 2)
    for padding_value in -1.0, 0.0:
        kernels = op.constant(random.integers(0, 2, (2, 8, 3, 2)), ov.Type.u1)
        yield op.binary_convolution(
            bits, kernels, [2, 1], [1, 0], ones, ones, "xnor-popcount", padding_value
        )
    yield op.convolution(given(1, 2, 7), weights(3, 2, 3), [2], [1], [1], [1])
    yield layer(
        "ExtractImagePatches",
        3,
        x,
        sizes=[2, 2],
        strides=[2, 3],
        rates=[1, 2],
        auto_pad="same_upper",
    )


def products() -> Outputs:
    a, b, keys = given(2, 3, 4), given(3, 4), given(2, 5, 4)
    yield from (op.matmul(a, b, False, True), op.matmul(a, b, True, False))
    yield from (op.matmul(a, weights(4), False, True), op.einsum([a, b], "bij,kj->bik"))
    for mask in None, weights(3, 5), op.less(weights(2, 1, 5), real(0.3)):
        yield op.scaled_dot_product_attention(a, keys, op.exp(keys), mask)
    yield op.scaled_dot_product_attention(a, a, op.exp(a), real(0), real(0.3), True)
    for kind in ov.Type.u4, ov.Type.i4, ov.Type.u8:
        stored = op.constant(random.integers(0, 8, (5, 4)), kind)
        scales = op.convert(weights(5, 1), "f16")
        yield op.matmul(a, op.convert(op.convert(stored, "f16") * scales, "f32"), False, True)
    rows, indices = weights(5, 3), np.asarray([[0, 2], [4, 1]])
    yield layer("EmbeddingBagPackedSum", 3, rows, indices, given(2, 2))
    yield layer("EmbeddingBagPacked", 15, given(5, 3), indices, reduction="mean")
    chosen, offsets, default = [0, 2, 3, 4], [0, 3, 3], np.int64(1)
    yield layer("EmbeddingBagOffsetsSum", 3, rows, chosen, offsets, default, given(4))
    yield layer("EmbeddingBagOffsets", 15, given(5, 3), chosen, offsets, reduction="mean")
    yield layer("EmbeddingSegmentsSum", 3, given(5, 3), chosen, [0, 0, 2, 2], np.int64(4), default)


def reductions() -> Outputs:
    x, axes = given(2, 4, 2, 3), op.constant([-1, 1])
    for name in "L1", "L2", "Max", "Mean", "Min", "Prod", "Sum":
        yield layer("Reduce" + name, 15, x, axes, keep_dims=len(name) == 3)
    for name in "And", "Or":
        yield layer("ReduceLogical" + name, 15, op.less(x, real(0)), [2], keep_dims=False)
    yield from (op.softmax(x, 1), op.log_softmax(x, -1), op.cum_sum(x, 1, True, True))
    for count, mode, order in (1, "max", "value"), (2, "min", "value"), (3, "max", "index"):
        yield from op.topk(x, count, 1, mode, order).outputs()
    for along, mode in ([3], "inside_sqrt"), ([0, 2], "outside_sqrt"):
        yield op.mvn(x, op.constant(along), True, 0.1, mode)
    yield layer("MVN", 2, x, across_channels=False, normalize_variance=True, eps=0.1)
    yield from (op.normalize_l2(x, op.constant([1]), 3.0, mode) for mode in ("add", "max"))
    # OpenVINO's CPU plugin cuts the fraction off the bias.
    yield from (op.lrn(x, op.constant(along), 0.4, 0.7, 2.0, 3) for along in ([1], [2, 3]))
    yield op.batch_norm_inference(x, *(weights(4, low=0.1) for _ in range(4)), 0.1)
    yield from (op.grn(x, 0.5), op.group_normalization(x, weights(4), weights(4), 2, 0.1))


def shapes() -> Outputs:
    x, small = given(2, 4, 2, 2), given(3, 1, 2)
    yield from (op.reshape(x, [0, -1], True), op.squeeze(small), op.unsqueeze(small, [-1, 1]))
    yield from (op.transpose(x, [2, 0, 3, 1]), op.tile(small, [2, 1, 1, 1]))
    yield op.broadcast(small, [2, 1], broadcast_spec="BIDIRECTIONAL")
    yield op.broadcast(given(3), [3, 2], [0], "EXPLICIT")
    yield from op.split(x, 1, 2).outputs()
    yield from op.variadic_split(small, 0, [1, -1]).outputs()
    yield from (op.concat([small, op.exp(small)], -1), op.slice(x, [3], [-9], [-2], [1]))
    yield op.strided_slice(x, [1, 1], [0, 0], [1, 2], [0, 0], [0, 1], [0, 0], [1, 0])
    none = [0] * 3
    yield op.strided_slice(x, [0, 0, 1], [0, 0, 2], [1] * 3, none, none, [1, 0, 0], none, [0, 1, 0])
    yield op.strided_slice(x, [0, -2], [1, 0], [1, -1], [0, 0], [0, 1])
    for mode in "edge", "reflect", "symmetric":
        yield op.pad(small, [2, 0, 0], [0, 0, 1], mode)
    yield op.pad(small, [-1, 0, 1], [0, 1, 0], "constant", real(7))
    yield from (op.roll(small, [1, -1], [0, 2]), layer("Reverse", 1, small, [0], mode="index"))
    yield from (op.reverse_sequence(x, [3, 2], 0, 1), op.shuffle_channels(x, 1, 2))
    for mode in "blocks_first", "depth_first":
        yield op.depth_to_space(op.reshape(x, [1, 8, 2, 2], False), mode, 2)
        yield op.space_to_depth(x, mode, 2)
    yield op.space_to_batch(x, [1, 1, 3, 1], [0, 0, 1, 0], [0, 0, 0, 0])
    yield op.batch_to_space(x, [1, 2, 1, 1], [0, 1, 0, 0], [0, 2, 0, 0])
    yield op.range(0, op.gather(op.shape_of(small), 0, 0), 1, "f32") * op.transpose(
        small, [2, 1, 0]
    )


def indexing() -> Outputs:
    x, rows = given(3, 4), given(3, 2)
    indices = op.convert(op.abs(rows), "i32")
    yield from (op.gather(x, op.negative(indices), 1), op.gather(x, indices, 1, 1))
    yield from (op.gather_elements(x, indices, 1), op.gather_nd(x, indices))
    yield op.one_hot(indices, 3, real(5), real(-1), 1)
    yield op.scatter_update(x, op.constant([3, 0]), rows, 1)
    yield op.scatter_nd_update(x, op.constant([[1, 2], [0, 3]]), given(2))
    for reduction in "sum", "max", "prod":
        for initial in False, True:
            yield op.scatter_elements_update(x, indices, rows, 1, reduction, initial)
    yield op.scatter_elements_update(x, indices, rows, 1, "mean", False)
    yield op.slice_scatter(x, rows, [0], [4], [2], [1])
    yield layer("Bucketize", 3, x, reals(-1, 0, 0.5), output_type="i32", with_right_bound=True)
    yield op.non_zero(op.relu(x))
    for right in False, True:
        yield layer("SearchSorted", 15, reals(-1, 0, 0, 1), op.floor(x), right_mode=right)
    yield from op.unique(op.floor(x)).outputs()


def sampling() -> Outputs:
    x, axes, sizes = given(1, 1, 4, 5), [2, 3], [7, 8]
    places = "half_pixel pytorch_half_pixel asymmetric tf_half_pixel_for_nn align_corners".split()
    for mode in "nearest", "linear", "linear_onnx", "cubic":
        for place in places:
            yield op.interpolate(x, [7, 3], mode, "sizes", None, None, place, axes=axes)
    for nearest in "round_prefer_ceil", "floor", "ceil", "simple":
        yield op.interpolate(
            x, reals(1.6, 0.7), "nearest", "scales", nearest_mode=nearest, axes=axes
        )
    for mode in "bilinear_pillow", "bicubic_pillow":
        yield op.interpolate(x, [2, 3], mode, "sizes", cube_coeff=-0.5, axes=axes)
    yield layer(
        "Interpolate",
        4,
        x,
        [8, 10],
        reals(2, 2),
        axes,
        mode="nearest",
        shape_calculation_mode="scales",
    )
    for mode, corners in ("linear", True), ("linear", False), ("nearest", False):
        yield layer("Interpolate", 1, x, sizes, mode=mode, axes=axes, align_corners=corners)
    for mode, padding in ("bilinear", "zeros"), ("nearest", "border"), ("bicubic", "reflection"):
        yield layer("GridSample", 9, x, given(1, 2, 3, 2), mode=mode, padding_mode=padding)
    boxes = op.reshape(reals(0.4, 0.6, 6.2, 5, 2, 3, 9, 4.5), [2, 4], False)
    for aligned in "asymmetric", "half_pixel_for_nn", "half_pixel":
        yield op.roi_align(x, boxes, op.constant([0, 0]), 2, 3, 2, 0.5, "avg", aligned)
    frame = op.abs(given(1, 6, 4, 1)) * real(127)
    yield from (op.nv12_to_rgb(frame), op.i420_to_bgr(frame))
    yield op.nv12_to_bgr(op.slice(frame, [0], [4], [1], [1]), op.exp(given(1, 2, 2, 2)) * real(30))


def scaling() -> Outputs:
    """Scales whose product with the size is not whole, or is just short of whole."""
    x, axes, corner = given(1, 1, 4, 9), [2, 3], "asymmetric"
    for mode in "nearest", "linear_onnx", "cubic", "bilinear_pillow":
        yield op.interpolate(x, reals(1.2, 0.6), mode, "scales", axes=axes)
        yield op.interpolate(x, reals(1.3, 0.333333), mode, "scales", axes=axes)
    yield op.interpolate(
        x, reals(1, 0.333333), "nearest", "scales", None, None, corner, "floor", axes=axes
    )
    pads = [0, 0, 1, 2], [0, 0, 2, 1]
    yield op.interpolate(x, [6, 11], "nearest", "sizes", *pads, corner, "simple", axes=axes)
    yield op.interpolate(x, reals(1, 0.333333), "linear_onnx", "scales", *pads, axes=axes)
    wide = op.tile(op.slice(x, [0], [1], [1], [2]), [1, 1, 1, 100])
    narrowed = op.interpolate(wide, reals(1, 0.9), "nearest", "scales", axes=axes)
    yield op.strided_slice(narrowed, [0, 0, -9, -6], [1, 1, -20, 900], [1, 1, -1, 1], [], [])


def regions() -> Outputs:
    """Each list of proposals ends early, and the pools must give zeros after that."""
    classes, deltas = op.sigmoid(given(1, 8, 3, 4)), given(1, 16, 3, 4) * real(0.2)
    x, image = given(1, 8, 6, 8), reals(24, 32, 1)
    shared = {"base_size": 8, "feat_stride": 8, "ratio": [0.5, 2.0], "scale": [1.0, 1.5]}
    shared |= {"min_size": 6, "pre_nms_topn": 12, "post_nms_topn": 9, "nms_thresh": 0.1}
    pixels = layer("Proposal", 1, classes, deltas, image, **shared)
    shared |= {"framework": "tensorflow", "normalize": True, "box_size_scale": 2.0}
    fractions = layer("Proposal", 1, classes, deltas, image, **shared)
    yield from (pixels, fractions)
    yield layer("Proposal", 4, classes, deltas, image, **shared | {"post_nms_topn": 2}).output(1)
    yield op.roi_pooling(x, pixels, [2, 1], 0.25, "max")
    yield from (op.roi_pooling(x, fractions, size, 1, "bilinear") for size in ([2, 2], [1, 1]))
    yield op.psroi_pooling(x, pixels, 2, 2, 0.25, 1, 1, "average")
    yield op.psroi_pooling(x, fractions, 2, 3, 1.0, 2, 2, "bilinear")


def suppression() -> Outputs:
    corner = op.abs(given(2, 6, 2))
    boxes, scores = op.concat([corner, corner + real(1.5)], 2), op.sigmoid(given(2, 3, 6))
    limits = {"score_threshold": 0.3, "nms_top_k": 4, "keep_top_k": 5, "background_class": 1}
    for order, across, normalized, decay in (
        ("score", False, True, "linear"),
        ("classid", True, False, "gaussian"),
        ("none", False, True, "gaussian"),
    ):
        shared = {"sort_result_type": order, "sort_result_across_batch": across, **limits}
        shared |= {"normalized": normalized}
        yield from layer("MulticlassNms", 9, boxes, scores, iou_threshold=0.4, **shared).outputs()
        shared |= {"decay_function": decay, "post_threshold": 0.5}
        yield from layer("MatrixNms", 8, boxes, scores, **shared).outputs()


def detection() -> Outputs:
    cells, image = op.constant([2, 3]), op.constant([20, 30])
    sizes = {"min_size": [6.0], "max_size": [9.0], "aspect_ratio": [2.0], "flip": True}
    variance = {"variance": [0.1, 0.1, 0.2, 0.2], "offset": 0.5}
    priors = layer("PriorBox", 8, cells, image, **sizes, **variance)
    dense = {"fixed_size": [8.0], "density": [2.0], "step": 9.0, "clip": True}
    clustered = {"width": [4.0, 12.0], "height": [7.0, 3.0], "clip": False}
    for boxes in (
        priors,
        layer("PriorBox", 1, cells, image, **dense, **variance),
        layer("PriorBoxClustered", 1, cells, image, **clustered, **variance),
    ):
        yield boxes + given(1)
    operands = given(1, 96), op.sigmoid(given(1, 72)), op.unsqueeze(priors, 0)
    shared = {"keep_top_k": [6], "nms_threshold": 0.3, "normalized": True, "top_k": 10}
    centered = {"code_type": "caffe.PriorBoxParameter.CENTER_SIZE", "confidence_threshold": 0.5}
    for more in {"clip_after_nms": True}, centered, centered | {"decrease_label_id": True}:
        yield layer("DetectionOutput", 8, *operands, **shared, **more)
    refining = op.sigmoid(given(1, 48)), given(1, 96)
    yield layer(
        "DetectionOutput", 8, *operands, *refining, **shared, **centered, objectness_score=0.5
    )
    x = given(1, 8, 2, 2)
    yield from (op.region_yolo(x, 4, 3, 1, softmax, [0], 1, 3) for softmax in (False, True))
    yield op.reorg_yolo(x, [2])
    corner = op.abs(given(2, 6, 2))
    boxes, scores = op.concat([corner, corner + real(1.5)], 2), op.sigmoid(given(2, 2, 6))
    limits = np.int64(3), real(0.3), real(0.4)
    for descending in False, True:
        chosen = layer(
            "NonMaxSuppression", 9, boxes, scores, *limits, sort_result_descending=descending
        )
        yield from chosen.outputs()


def sequences() -> Outputs:
    x, pairs = given(2, 8), given(2, 3, 2)
    yield from (op.dft(pairs, op.constant([0, -1])), op.idft(pairs, op.constant([1]), [4]))
    yield from (op.rdft(x, op.constant([0, 1])), op.irdft(pairs, op.constant([0, -1]), [2, 5]))
    yield from (op.stft(x, weights(3), 6, 2, turned) for turned in (False, True))
    scores, mask = given(2, 9, 3), op.constant((np.arange(9)[:, None] < [9, 6]).astype(np.float32))
    yield op.ctc_greedy_decoder(op.transpose(scores, [1, 0, 2]), mask)
    for merge in False, True:
        lengths, blank = op.constant([7, 9], np.int32), op.constant(np.int32(0))
        yield from op.ctc_greedy_decoder_seq_len(scores, lengths, blank, merge).outputs()


def recurrence() -> Outputs:
    x, row, hidden, cell = given(2, 3, 2), given(2, 2), given(2, 3), given(2, 3)

    def gates(count: int, *first: int, biases: int = 0) -> list[Any]:
        shapes = [(3 * count, 2), (3 * count, 3), (3 * (biases or count),)]
        return [weights(*first, *shape) for shape in shapes]

    yield from op.lstm_cell(row, hidden, cell, *gates(4), 3).outputs()
    yield op.gru_cell(row, hidden, *gates(3), 3)
    yield op.rnn_cell(row, hidden, *gates(1), 3, ["relu"], [], [])
    for direction, count, lengths in ("reverse", 1, [3, 3]), ("bidirectional", 2, [3, 2]):
        first, steps = given(2, count, 3), op.constant(lengths, np.int32)
        states = first, op.exp(first)
        yield from op.lstm_sequence(x, *states, steps, *gates(4, count), 3, direction).outputs()
        operands = x, first, steps, *gates(3, count, biases=4)
        yield from op.gru_sequence(*operands, 3, direction, linear_before_reset=True).outputs()
        yield from op.rnn_sequence(x, first, steps, *gates(1, count), 3, direction).outputs()


def control() -> Outputs:
    x, first = given(2, 4), given(2, 1)
    for start, stride, end in (0, 1, -1), (-1, -1, 0):
        part, total = given(2, 1), given(2, 1)
        result = op.result(op.tanh(total + part))
        iterator = op.tensor_iterator()
        iterator.set_body(ov.Model([result], [part, total]))
        iterator.set_sliced_input(part, x.output(0), start, stride, 1, end, 1)
        iterator.set_merged_input(total, first.output(0), result.output(0))
        yield iterator.get_concatenated_slices(result.output(0), start, stride, 1, end, 1)
        yield iterator.get_iter_value(result.output(0), -1)

    step, total = op.parameter([], np.int64), given(2, 1)
    results = [op.result(total + op.convert(step, "f32")), op.result(op.less(step, np.int64(3)))]
    loop = op.loop(op.constant(np.int64(9)), op.constant(True))
    loop.set_function(ov.Model(results, [step, total]))
    loop.set_special_body_ports([0, 1])
    loop.set_merged_input(total, first.output(0), results[0].output(0))
    yield loop.get_iter_value(results[0].output(0), -1)

    branch = op.if_op(op.less(given(1), real(0)).output(0))
    operands = given(2, 4), given(2, 4)
    results = [op.result(op.exp(operands[0])), op.result(op.abs(operands[1]))]
    branch.set_then_body(ov.Model(results[:1], operands[:1]))
    branch.set_else_body(ov.Model(results[1:], operands[1:]))
    branch.set_input(x.output(0), *operands)
    yield branch.set_output(*results)


def quantized() -> Outputs:
    def fake(x: Any, low: Any, high: Any, levels: int = 256) -> Any:
        bounds = [op.constant(np.asarray(bound, np.float32)) for bound in (low, high)]
        return op.fake_quantize(x, *bounds, *bounds, levels)

    def expanded(codes: Any, zero: int, *shape: int) -> Any:
        shifted = op.convert(codes, "f32") - op.convert(op.constant(np.uint8(zero)), "f32")
        return shifted * (weights(*shape, low=0.5) * real(0.0041))

    def codes(*shape: int) -> Any:
        return op.constant(random.integers(0, 256, shape, np.uint8))

    window = [1, 1], [1, 1], [1, 1], [1, 1]
    x = fake(given(1, 3, 4, 4), -1.9137 * 128 / 127, 1.9137)
    reach = random.uniform(0.3, 0.6, (4, 1, 1, 1))
    y = op.convolution(x, fake(weights(4, 3, 3, 3), -reach, reach, 255), *window)
    y = fake(op.relu(y + weights(1, 4, 1, 1)), 0, random.uniform(2, 4, (1, 4, 1, 1)))
    yield y
    y = op.group_convolution(y, expanded(codes(4, 2, 1, 3, 3), 131, 4, 2, 1, 1, 1), *window)
    y = fake(y + weights(1, 8, 1, 1), -0.0313 * 100, 0.0313 * 155)
    yield y
    bytes_ = op.convert(
        op.fake_quantize(y, real(-2.3), real(2.3 * 4), real(0), real(255), 256), "u8"
    )
    rows = op.reshape(expanded(bytes_, 51, 1), [4, 32], False)
    yield op.matmul(rows, expanded(codes(3, 32), 128, 3, 1), False, True)
    yield from (
        fake(given(9), -1.2731, 1.2731, 255),
        fake(given(9), 0.3, 1.7),
        fake(given(9), -1, 1),
    )


GROUPS: list[Callable[[], Outputs]] = [
    elementwise,
    convolutions,
    products,
    reductions,
    shapes,
    indexing,
    sampling,
    scaling,
    detection,
    regions,
    suppression,
    sequences,
    recurrence,
    control,
    quantized,
]


def parameters_of(outputs: list[Any]) -> list[Any]:
    found: dict[str, Any] = {}
    for node in (output.get_node() for output in outputs):
        own = [node] if node.get_type_name() == "Parameter" else parameters_of(node.input_values())
        found |= {parameter.get_name(): parameter for parameter in own}
    return list(found.values())


def model_of(name: str, results: list[Any]) -> Any:
    """Its inputs are named x0, x1..., and its outputs y0, y1..."""
    outputs = [y if isinstance(y, ov.Output) else y.output(0) for y in results]
    model = ov.Model(outputs, parameters_of(outputs), name)
    for prefix, ports in ("x", model.inputs), ("y", model.outputs):
        for position, port in enumerate(ports):
            port.tensor.set_names({f"{prefix}{position}"})
    # Default names count every layer that was ever made.
    for position, node in enumerate(model.get_ordered_ops()):
        node.friendly_name = f"t{position}"
    return model
