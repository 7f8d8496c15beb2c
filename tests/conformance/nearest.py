"""A nearest Resize in fractions, since ONNX Runtime's float32 misses some of its ties."""

import math
from collections.abc import Callable, Sequence
from fractions import Fraction

import numpy as np
from folders import Array

HALF = Fraction(1, 2)
ROUNDINGS: dict[str, Callable[[Fraction], int]] = {
    "floor": math.floor,
    "ceil": math.ceil,
    "round_prefer_floor": lambda place: math.ceil(place - HALF),
    "round_prefer_ceil": lambda place: math.floor(place + HALF),
}


def locate(transformation: str, index: int, old: int, scale: Fraction) -> Fraction:
    new, centre = math.floor(old * scale), (index + HALF) / scale - HALF
    return {
        "half_pixel": centre,
        "half_pixel_symmetric": old * HALF * (1 - new / (old * scale)) + centre,
        "pytorch_half_pixel": centre if new > 1 else Fraction(0),
        "align_corners": Fraction(index * (old - 1), max(new - 1, 1)),
        "asymmetric": index / scale,
    }[transformation]


def resize_exactly(
    x: Array, scales: Sequence[Fraction], transformation: str, rounding: str
) -> Array:
    for axis, (old, scale) in enumerate(zip(x.shape, scales, strict=True)):
        places = [locate(transformation, i, old, scale) for i in range(math.floor(old * scale))]
        x = np.take(x, [ROUNDINGS[rounding](place) for place in places], axis, mode="clip")
    return x
