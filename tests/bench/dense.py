"""Times single dense layers against each target's own peak, and prints a Markdown table.

None of them suits Winograd's method, so every multiplication that is counted is done.
"""

import argparse
from pathlib import Path

import bench
import engines
import numpy as np
import onnx
from workloads import Model, load, print_heads, print_row

# The operator, the shapes of its input and its weights, and its attributes.
LAYERS: dict[str, tuple[str, list[int], list[int], dict[str, list[int]]]] = {
    "1x1 Conv, 56x56, 64 to 256": ("Conv", [1, 56, 56, 64], [256, 64, 1, 1], {}),
    "1x1 Conv, 14x14, 1024 to 256": ("Conv", [1, 14, 14, 1024], [256, 1024, 1, 1], {}),
    "3x3 Conv at dilation 2, 28x28, 64 to 128": (
        "Conv",
        [1, 28, 28, 64],
        [128, 64, 3, 3],
        {"dilations": [2, 2], "pads": [2, 2, 2, 2]},
    ),
    "MatMul, 128x384 by 384x1536": ("MatMul", [128, 384], [384, 1536], {}),
}


def write_layer(name: str, path: Path) -> Model:
    """A Conv's input and output are channels-last, as they are inside a network."""
    operator, shape, weight_shape, attributes = LAYERS[name]
    make = onnx.helper
    weights = np.random.default_rng(1).standard_normal(weight_shape, np.float32)
    inward, outward = ([0, 3, 1, 2], [0, 2, 3, 1]) if operator == "Conv" else ([0, 1], [0, 1])
    layer = make.make_node(operator, ["a", "w"], ["b"])
    layer.attribute.extend(make.make_attribute(*pair) for pair in attributes.items())
    nodes = [
        make.make_node("Transpose", ["x"], ["a"], perm=inward),
        layer,
        make.make_node("Transpose", ["b"], ["y"], perm=outward),
    ]
    x = make.make_tensor_value_info("x", onnx.TensorProto.FLOAT, shape)
    y = make.make_tensor_value_info("y", onnx.TensorProto.FLOAT, None)
    graph = make.make_graph(nodes, "layer", [x], [y], [onnx.numpy_helper.from_array(weights, "w")])
    onnx.save(make.make_model(graph, opset_imports=[make.make_opsetid("", 17)], ir_version=8), path)
    return load(path, "dense")


def share_of_peak(model: Model, options: argparse.Namespace) -> float:
    peak, peak_macs = engines.peak(options.target, options.cc, options.work)
    ours = bench.checked_entrants(model, options)["ingot"]
    seconds = bench.race({"ingot": ours, "peak": peak}, options)
    macs = bench.describe(model, options)["macs"]
    return macs / seconds["ingot"] / (peak_macs / seconds["peak"])


def main() -> None:
    options = bench.timing_options(__doc__)
    models = [write_layer(name, options.work / f"dense_{k}.onnx") for k, name in enumerate(LAYERS)]
    best = str(bench.describe(models[0], options)["target"])
    targets = [best, "avx2"] if best == "avx512" else [best]
    print_heads(["layer", *(f"of `{target}`'s peak" for target in targets)])
    for name, model in zip(LAYERS, models, strict=True):
        each = (argparse.Namespace(**vars(options) | {"target": target}) for target in targets)
        print_row([name, *(f"{share_of_peak(model, chosen):.0%}" for chosen in each)])
    print()


if __name__ == "__main__":
    main()
