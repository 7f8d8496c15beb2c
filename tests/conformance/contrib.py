"""Writes case folders of ONNX Runtime's own operators, as variants.py does for standard ones."""

from typing import Any

import numpy as np
from folders import Array
from variants import Constant, Draw, Family, Variant, main


def microsoft(op: str, inputs: list[Any], outputs: int = 1, **attributes: object) -> Variant:
    return Variant("com.microsoft." + op, 17, inputs, attributes, outputs)


def maybe(draw: Draw, value: Array | Constant) -> Array | Constant | None:
    return value if draw.flag() else None


def whole(draw: Draw, shape: list[int], limit: int, dtype: str = "int32") -> Array:
    return (draw.indices(shape, limit) % limit).astype(dtype)


def legacy(draw: Draw) -> Variant:
    x = draw.floats([2, 3, 6, 7])
    elementwise = draw.choice(["Affine", "ScaledTanh", "ParametricSoftplus"])
    size: dict[str, object] = {"scale": draw.sizes(2, 1, 3)} if draw.flag() else {}
    bounds = [Constant(np.array(values)) for values in ([1, -4], [3, 100], [1, 3])]
    return draw.choice(
        [
            Variant(elementwise, 7, [x], {"alpha": 0.7, "beta": -1.5}),
            Variant("ImageScaler", 8, [x], {"scale": 0.3, "bias": [1.0, -2.0, 0.5]}),
            Variant("Crop", 7, [x], {"border": draw.sizes(4, 0, 2), **size}),
            Variant("DynamicSlice", 9, [x, *bounds]),
            Variant("ThresholdedRelu", 9, [x], {"alpha": 0.3}),
        ]
    )


def fused(draw: Draw) -> Variant:
    x, bias = draw.floats([2, 3, 5, 5]), draw.weights([5])
    choices = {"Relu": 0, "Tanh": 0, "Sigmoid": 0, "LeakyRelu": 1, "HardSigmoid": 2, "Clip": 2}
    name = draw.choice(list(choices))
    values = [0.3, 0.6][: choices[name]]
    listed: dict[str, Any] = {"activation_params": values} if values else {}
    named: dict[str, Any] = dict(zip(["activation_alpha", "activation_beta"], values, strict=False))
    conv = [x, draw.weights([5, 3, 3, 3]), bias, maybe(draw, draw.floats([2, 5, 3, 3]))]
    gemm = [draw.floats([3, 4]), draw.weights([5, 4]), bias]
    flips = {f"trans{which}": draw.flag() for which in ("A", "B", "BatchA", "BatchB")}
    return draw.choice(
        [
            microsoft(draw.choice(["Gelu", "FastGelu", "QuickGelu"]), [x]),
            microsoft(draw.choice(["BiasGelu", "FastGelu"]), [x, bias]),
            microsoft("FusedConv", conv, activation=name, **listed),
            microsoft("FusedGemm", gemm, activation=name, transB=1, **named),
            microsoft("FusedMatMul", [draw.floats([3] * 4) for _ in "ab"], alpha=0.4, **flips),
        ]
    )


def skip_normalization(draw: Draw) -> Variant:
    x, (scale, shift, bias) = draw.floats([2, 3, 8]), (draw.weights([8]) for _ in range(3))
    skip = draw.floats(draw.choice([[2, 3, 8], [1, 3, 8], [3, 8]]))
    tokens, segments, positions = (whole(draw, [2, 3], limit) for limit in (9, 2, 5))
    tables = [draw.weights([rows, 8]) for rows in (9, 5, 2)]
    mask = np.array([[1, 1, 0], [1, 1, 1]], np.int32)
    embed = [tokens, segments, *tables, scale, shift, maybe(draw, mask), maybe(draw, positions)]
    count = draw.choice([1, 4])
    return draw.choice(
        [
            microsoft("SkipLayerNormalization", [x, skip, scale, shift, maybe(draw, bias)], count),
            microsoft("SkipSimplifiedLayerNormalization", [x, skip, scale, bias], count),
            microsoft("EmbedLayerNormalization", embed, 3),
            Variant("SimplifiedLayerNormalization", 14, [x, scale], {"epsilon": 0.1}, 2),
            Variant("LayerNormalization", 11, [x, scale, shift]),
        ]
    )


def blocks(draw: Draw) -> Variant:
    bits, rows, depth = draw.choice([2, 4, 4, 8]), draw.randint(1, 5), draw.choice([16, 40, 48])
    count = -(-depth // 16)
    codes = whole(draw, [rows, count, 2 * bits], 256, "uint8")
    zeros = Constant(whole(draw, [rows, -(-count * bits // 8)], 256, "uint8"))
    scales = Constant(draw.floats([rows, count]))
    if draw.flag():
        table = Constant(codes.reshape(rows, -1))
        inputs = [table, draw.indices([2, 3], rows), scales, maybe(draw, zeros)]
        return microsoft("GatherBlockQuantized", inputs, bits=bits, block_size=16)
    zero_points = draw.choice([None, zeros, Constant(draw.floats([rows, count]))])
    bias = maybe(draw, draw.weights([rows]))
    inputs = [draw.floats([2, 3, depth]), Constant(codes), scales, zero_points, None, bias]
    settings = {"bits": bits, "block_size": 16, "accuracy_level": draw.choice([0, 1, 2, 3, 4, 4])}
    return microsoft("MatMulNBits", inputs, 1, K=depth, N=rows, **settings)


def masked_attention(draw: Draw) -> Variant:
    (batch, heads, steps), past = draw.sizes(3, 1, 3), draw.choice([0, 2])
    width, keys = heads * 4, steps + past
    ends = np.array(draw.sizes(batch, 1, keys), np.int32)
    flags = [whole(draw, shape, 2) for shape in ([batch, keys], [batch, steps, keys])]
    for values in flags:
        values[..., 0] = 1
    mask = draw.choice([None, ends, *flags])
    q, k, v = (draw.floats([batch, steps, width]) for _ in range(3))
    bias, score_bias = draw.weights([3 * width]), maybe(draw, draw.floats([1, heads, steps, keys]))
    cache = draw.floats([2, batch, heads, past, 4]) if past else None
    settings = {"num_heads": heads, "unidirectional": draw.flag(), "scale": draw.choice([0.0, 0.3])}
    halves = [None, None] if cache is None else list(cache)
    integers = [whole(draw, shape, 256, "uint8") for shape in (list(q.shape), [width, 3 * width])]
    scale, zero = np.array(0.01, np.float32), np.array(120, np.uint8)
    quantized = [*integers, bias, scale, scale, mask, zero, zero, cache]
    as_heads = [draw.floats([batch, heads, 5, 4]) for _ in "kv"]
    packed = [q, draw.weights([width, 3 * width]), bias, mask, cache, score_bias]
    separate = [q, k, v, maybe(draw, bias), mask, score_bias, *halves]
    return draw.choice(
        [
            microsoft("Attention", packed, 2, **settings),
            microsoft("QAttention", quantized, 2, **settings),
            microsoft("MultiHeadAttention", separate, 3 if past else 1, **settings),
            microsoft("MultiHeadAttention", [q, *as_heads, bias], num_heads=heads),
        ]
    )


def grouped_attention(draw: Draw) -> Variant:
    (batch, heads, group), steps, past = draw.sizes(3, 1, 2), draw.randint(1, 4), draw.randint(0, 3)
    q, k, v = (draw.floats([batch, steps, 16 * count]) for count in (heads * group, heads, heads))
    cos, sin = draw.weights([9, 8]), draw.weights([9, 8])
    if draw.random() < 0.25:
        positions = whole(draw, draw.choice([[1], [batch, steps]]), 5, "int64")
        x = draw.choice([q, draw.floats([batch, heads, steps, 16])])
        return microsoft("RotaryEmbedding", [x, positions, cos, sin], interleaved=draw.flag())
    parts = [q, k, v] if draw.flag() else [np.concatenate([q, k, v], 2), None, None]
    caches = [draw.floats([batch, heads, past, 16]) for _ in "kv"]
    last = np.array(draw.sizes(batch, steps - 1 if past else 0, steps + past - 1), np.int32)
    rotary, window = draw.flag(), draw.choice([-1, 2])
    places = maybe(draw, whole(draw, [batch, steps], 5, "int64"))
    lengths = [last, Constant(np.array(steps + past, np.int32))]
    return microsoft(
        "GroupQueryAttention",
        [*parts, *caches, *lengths, *[cos, sin, places] * rotary],
        3,
        num_heads=heads * group,
        kv_num_heads=heads,
        do_rotary=rotary,
        rotary_interleaved=draw.flag(),
        local_window_size=window,
        causal=window > 0 or draw.flag(),
        softcap=draw.choice([0.0, 2.0]),
    )


FAMILIES: list[Family] = [
    blocks,
    fused,
    grouped_attention,
    legacy,
    masked_attention,
    skip_normalization,
]

if __name__ == "__main__":
    main(FAMILIES)
