"""Seeded ONNX graphs whose sizes are ranged: images, sequences, and caches that grow."""

import random
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper


@dataclass
class Graph:
    """Each block takes the newest value, of `width` channels, and leaves a newer one."""

    dice: random.Random
    width: int
    ranges: dict[str, tuple[int, int]] = field(default_factory=dict)
    inputs: dict[str, list[int | str]] = field(default_factory=dict)
    states: dict[str, str] = field(default_factory=dict)
    nodes: list[onnx.NodeProto] = field(default_factory=list)
    constants: list[onnx.TensorProto] = field(default_factory=list)
    x: str = "x"

    def op(self, kind: str, *inputs: str, **attributes: Any) -> str:
        name = f"t{len(self.nodes)}"
        self.nodes.append(helper.make_node(kind, inputs, [name], **attributes))
        return name

    def apply(self, kind: str, *others: str, **attributes: Any) -> None:
        self.x = self.op(kind, self.x, *others, **attributes)

    def constant(self, values: Any, dtype: Any = np.int64) -> str:
        name = f"c{len(self.constants)}"
        self.constants.append(numpy_helper.from_array(np.asarray(values, dtype), name))
        return name

    def weights(self, *shape: int, depth: int = 1) -> str:
        values = np.random.default_rng(self.dice.getrandbits(32)).normal(size=shape)
        return self.constant(values / depth**0.5, np.float32)

    def sizes(self, x: str, first: int, end: int) -> str:
        return self.op("Shape", x, start=first, end=end)

    def dimension(self, name: str, least: int, most: int) -> int | str:
        low = self.dice.choice([least, least, self.dice.randint(least, most // 2 + 1)])
        if self.ranges and self.dice.random() < 0.3:
            return max(low, 1)
        self.ranges[name] = (low, self.dice.randint(low + 1, most))
        return name


Block = Callable[[Graph], None]


def activation(g: Graph) -> None:
    g.apply(g.dice.choice(["Relu", "Sigmoid", "Tanh", "HardSwish", "Neg"]))


def convolution(g: Graph) -> None:
    kernel = [g.dice.choice([1, 3, 3, 5]) for _ in range(2)]
    kernel = g.dice.choice([kernel, [3, 3], [1, 1]])
    group = g.dice.choice([1, 1, g.width])
    width = g.width if group > 1 else g.dice.choice([3, 8, 16, 20, 32, 48])
    depth = g.width // group
    stated: dict[str, Any] = {"pads": [size // 2 for size in kernel] * 2}
    same: dict[str, Any] = {"auto_pad": "SAME_UPPER"}
    padding = g.dice.choice([stated, stated, same])
    w = g.weights(width, depth, *kernel, depth=depth * kernel[0] * kernel[1])
    strides = [g.dice.choice([1, 1, 2])] * 2
    g.apply("Conv", w, g.weights(width), strides=strides, group=group, **padding)
    g.width = width


def integer_convolution(g: Graph) -> None:
    """Whole numbers go in, so that no rounding can differ."""
    group, width = g.dice.choice([(1, 12), (g.width, g.width)])
    kernel = g.dice.choice([1, 3])
    dice = np.random.default_rng(g.dice.getrandbits(32))
    w = g.constant(dice.integers(0, 9, (width, g.width // group, kernel, kernel)), np.uint8)
    g.x = g.op("Cast", g.op("Greater", g.x, g.constant(0.123, np.float32)), to=TensorProto.UINT8)
    g.apply("ConvInteger", w, pads=[kernel // 2] * 4, group=group)
    g.apply("Cast", to=TensorProto.FLOAT)
    g.apply("Mul", g.constant(0.01, np.float32))
    g.width = width


def transposed_convolution(g: Graph) -> None:
    kernel, stride = g.dice.choice([(2, 2), (3, 1), (4, 2)])
    w = g.weights(g.width, 6, kernel, kernel, depth=g.width)
    g.apply("ConvTranspose", w, strides=[stride] * 2, pads=[(kernel - stride) // 2] * 4)
    g.width = 6


def pool(g: Graph) -> None:
    kind, stride = g.dice.choice(["MaxPool", "AveragePool"]), g.dice.choice([1, 2])
    rounding = g.dice.choice([0, 0, 1])
    g.apply(kind, kernel_shape=[3, 3], pads=[1] * 4, strides=[stride] * 2, ceil_mode=rounding)


def excitation(g: Graph) -> None:
    g.apply("Mul", g.op("Sigmoid", g.op("GlobalAveragePool", g.x)))


def pyramid(g: Graph) -> None:
    small = g.op("MaxPool", g.x, kernel_shape=[3, 3], pads=[1] * 4, strides=[2, 2])
    g.apply("Concat", g.op("Resize", small, "", "", g.sizes(g.x, 0, 4), mode="linear"), axis=1)
    g.width *= 2


def upsampling(g: Graph) -> None:
    scales = g.constant([1, 1, g.dice.choice([1, 2]), 2], np.float32)
    g.apply("Resize", "", scales, mode=g.dice.choice(["nearest", "linear"]))


def instance_norm(g: Graph) -> None:
    g.apply("InstanceNormalization", g.weights(g.width), g.weights(g.width), epsilon=0.1)


def swap(g: Graph) -> None:
    g.apply("Transpose", perm=[0, 1, 3, 2])


def dense(g: Graph) -> None:
    width = g.dice.choice([4, 8, 12, 24, 40])
    g.apply("MatMul", g.weights(g.width, width, depth=g.width))
    g.apply("Add", g.weights(width))
    g.width = width


def layer_norm(g: Graph) -> None:
    g.apply("LayerNormalization", g.weights(g.width), g.weights(g.width), epsilon=0.1)


def attend(g: Graph, memory: str) -> None:
    def heads(x: str, order: list[int]) -> str:
        return g.op("Transpose", g.op("Reshape", x, g.constant([0, 0, 2, -1])), perm=order)

    scores = g.op("MatMul", heads(g.x, [0, 2, 1, 3]), heads(memory, [0, 2, 3, 1]))
    mixed = g.op("MatMul", g.op("Softmax", scores), heads(memory, [0, 2, 1, 3]))
    g.x = g.op("Reshape", g.op("Transpose", mixed, perm=[0, 2, 1, 3]), g.sizes(g.x, 0, 3))


def attention(g: Graph) -> None:
    attend(g, g.op("Tanh", g.x))


def positions(g: Graph) -> None:
    count = g.op("Squeeze", g.sizes(g.x, 1, 2))
    steps = g.op("Cast", g.op("Range", g.constant(0), count, g.constant(1)), to=TensorProto.FLOAT)
    g.apply("Add", g.op("Unsqueeze", g.op("Cos", steps), g.constant([1])))


def recurrence(g: Graph) -> None:
    w, r = g.weights(1, 24, g.width, depth=g.width), g.weights(1, 24, 8, depth=8)
    steps = g.op("GRU", g.op("Transpose", g.x, perm=[1, 0, 2]), w, r, hidden_size=8)
    g.x = g.op("Transpose", g.op("Squeeze", steps, g.constant([1])), perm=[1, 0, 2])
    g.width = 8


def signal(g: Graph) -> None:
    kernel = g.dice.choice([3, 5])
    g.apply("Transpose", perm=[0, 2, 1])
    g.apply("Conv", g.weights(64, g.width, kernel, depth=kernel * g.width), pads=[kernel // 2] * 2)
    g.apply("Transpose", perm=[0, 2, 1])
    g.width = 64


def along(axis: int, rank: int) -> list[Block]:
    """Blocks that work along one axis whose size may be ranged."""

    def cut(g: Graph) -> None:
        big = 2**63 - 1
        start, end, step = g.dice.choice([(0, big, 2), (-1, -big, -1), (0, 5, 1), (-3, big, 1)])
        g.apply("Slice", *(g.constant([value]) for value in (start, end, axis, step)))

    def pad(g: Graph) -> None:
        pads = [0] * (2 * rank)
        pads[axis], pads[rank + axis] = g.dice.randint(0, 2), g.dice.randint(0, 3)
        g.apply("Pad", g.constant(pads), mode=g.dice.choice(["constant", "edge"]))

    def join(g: Graph) -> None:
        g.apply("Concat", g.op("Neg", g.x), axis=axis)

    def centre(g: Graph) -> None:
        kind = g.dice.choice(["ReduceMean", "ReduceMax", "ReduceMin"])
        g.apply("Sub", g.op(kind, g.x, g.constant([axis])))

    def normalise(g: Graph) -> None:
        g.apply("Softmax", axis=axis)

    def accumulate(g: Graph) -> None:
        g.apply("CumSum", g.constant(axis), reverse=g.dice.randint(0, 1))
        g.apply("Mul", g.constant(0.1, np.float32))

    def last(g: Graph) -> None:
        g.apply("Add", g.op("Gather", g.x, g.constant([-1]), axis=axis))

    return [cut, pad, join, centre, normalise, accumulate, last]


IMAGE: list[Block] = [activation, integer_convolution, transposed_convolution, pool, excitation]
IMAGE.extend([pyramid, *[convolution] * 8, upsampling, instance_norm, swap, *along(3, 4)])
SEQUENCE: list[Block] = [activation, dense, dense, layer_norm, attention, attention, positions]
SEQUENCE.extend([recurrence, signal, *along(1, 3)])


def add_cache(g: Graph) -> None:
    g.ranges["P"] = (0, 200)
    g.inputs["past"] = [g.inputs["x"][0], "P", g.width]
    g.states["past"] = g.op("Concat", "past", g.op("Tanh", g.x), axis=1)
    attend(g, g.states["past"])


def generate(seed: int) -> Graph:
    dice = random.Random(seed)
    kind = ["image", "sequence", "image", "sequence", "cache"][seed % 5]
    g = Graph(dice, dice.choice([3, 8, 20, 32] if kind == "image" else [4, 16, 36]))
    if kind == "image":
        width, height = g.dimension("W", 1, 45), g.dimension("H", 1, 20)
        g.inputs["x"] = [g.dimension("N", 1, 4), g.width, height, width]
    else:
        steps = g.dimension("T", 1, 50)
        batch = dice.randint(1, 2) if kind == "cache" else g.dimension("N", 1, 4)
        g.inputs["x"] = [batch, steps, g.width]
    if kind == "cache":
        add_cache(g)
    for _ in range(dice.randint(2, 5)):
        dice.choice(IMAGE if kind == "image" else SEQUENCE)(g)
    return g


def model_of(g: Graph) -> onnx.ModelProto:
    inputs = [helper.make_tensor_value_info(n, TensorProto.FLOAT, s) for n, s in g.inputs.items()]
    outputs = [helper.make_empty_tensor_value_info(name) for name in [g.x, *g.states.values()]]
    graph = helper.make_graph(g.nodes, "ranged", inputs, outputs, g.constants)
    return helper.make_model(graph, opset_imports=[helper.make_opsetid("", 18)], ir_version=10)
