"""Makes case folders with TensorFlow's and OpenVINO's converters. Usage: FOLDER [PREFIX...]"""

import os
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

os.environ["TF_CPP_MIN_LOG_LEVEL"] = "3"

import keras
import numpy as np
import peer
import tensorflow as tf
import tf_keras
from ai_edge_litert.interpreter import Interpreter, OpResolverType
from case_files import Calls, write_calls

STEPS, FEATURES, UNITS = 7, 3, 4
random = np.random.default_rng(0)


def save_tflite(folder: Path, model: bytes, inputs: Calls, outputs: Calls | None = None) -> None:
    """LiteRT gives the outputs unless they are given."""
    if outputs is None:
        kernels, outputs = OpResolverType.BUILTIN_REF, []
        interpreter = Interpreter(model_content=model, experimental_op_resolver_type=kernels)
        interpreter.allocate_tensors()
        for call in inputs:
            for port, values in zip(interpreter.get_input_details(), call, strict=True):
                interpreter.set_tensor(port["index"], values)
            interpreter.invoke()
            ports = interpreter.get_output_details()
            outputs.append([interpreter.get_tensor(port["index"]) for port in ports])
    write_calls(folder, inputs, outputs)
    (folder / "model.tflite").write_bytes(model)


def with_flex(model: Any) -> bytes:
    """LiteRT has no Flex operators, so TensorFlow must give this one's outputs."""
    if isinstance(model, tf.types.experimental.ConcreteFunction):
        converter = tf.lite.TFLiteConverter.from_concrete_functions([model])
    else:
        converter = tf.lite.TFLiteConverter.from_keras_model(model)
    sets = tf.lite.OpsSet
    converter.target_spec.supported_ops = {sets.TFLITE_BUILTINS, sets.SELECT_TF_OPS}
    converter._experimental_lower_tensor_list_ops = False
    return bytes(converter.convert())


def recurrent_model(api: Any, variant: str, batch: int | None) -> Any:
    """An LSTM, a GRU and a SimpleRNN side by side."""
    layers = api.layers
    x = given = api.Input((STEPS, FEATURES), batch_size=batch)
    if "masked" in variant:
        x = layers.Masking()(x)
    settings = {"return_sequences": "sequences" in variant, "stateful": "stateful" in variant}
    results = []
    for cell in layers.LSTM, layers.GRU, layers.SimpleRNN:
        if "stacked" in variant:
            inner, *states = cell(UNITS, return_sequences=True, return_state=True)(x)
            results.append(cell(UNITS, go_backwards=True)(inner, initial_state=states))
        elif "bidirectional" in variant:
            results.append(layers.Bidirectional(cell(UNITS, **settings))(x))
        else:
            results.append(cell(UNITS, **settings)(x))
    return api.Model(given, layers.Dense(5)(layers.Concatenate()(results)))


def recurrent(api: Any, variant: str, route: str, folder: Path) -> None:
    api.utils.set_random_seed(1)
    is_open = route in ("flex", "ir") and "stateful" not in variant
    model = recurrent_model(api, variant, None if is_open else 2)
    calls = [[random.normal(size=(2, STEPS, FEATURES)).astype(np.float32)] for _ in range(3)]
    for (x,) in calls:
        x[0, 4:], x[1, :2], x[1, 3] = 0, 0, 0
    if route == "ir":
        peer.record(folder, peer.ov.convert_model(model), calls)
        return
    if route == "flex":
        save_tflite(folder, with_flex(model), calls, [[np.array(model(x))] for (x,) in calls])
        return
    save_tflite(folder, tf.lite.TFLiteConverter.from_keras_model(model).convert(), calls)
    # OpenVINO reads neither TFLite's variables nor the fused LSTM of Keras 2, which has no mask.
    if "stateful" not in variant and (api is keras or "masked" in variant):
        peer.record(Path(f"{folder}_to_ir"), peer.ov.convert_model(folder / "model.tflite"), calls)


def masked_tokens(api: Any, folder: Path) -> None:
    """An embedding's mask, a bidirectional layer and a time axis that is open too."""
    tokens = api.Input((None,), dtype="int32")
    x = api.layers.Embedding(9, FEATURES, mask_zero=True)(tokens)
    model = api.Model(tokens, api.layers.Bidirectional(api.layers.GRU(UNITS))(x))
    calls = [[random.integers(0, 9, (2, steps), np.int32)] for steps in (STEPS, 1, 20)]
    save_tflite(folder, with_flex(model), calls, [[np.array(model(x))] for (x,) in calls])
    peer.record(Path(f"{folder}_ir"), peer.ov.convert_model(model), calls)


def kept(x: Any) -> Any:
    return tf.boolean_mask(x, x[:, 0] > 0)


def suppressed(x: Any) -> Any:
    x = kept(x)
    corners = tf.concat([x[:, :2], x[:, :2] + tf.abs(x[:, 2:]) + 1], 1)
    return tf.gather(corners, tf.image.non_max_suppression(corners, x[:, 1], 5, 0.2))


WEIGHTS = random.normal(size=(4, 4)).astype(np.float32)
SIZED: dict[str, Callable[[Any], Any]] = {
    "mask_of_elements": lambda x: tf.boolean_mask(x, x > 0.5),
    "mask_on_an_axis": lambda x: tf.boolean_mask(x, x[0] > 0, axis=1),
    "coordinates": lambda x: tf.gather_nd(x, tf.where(x > 1)) * 2,
    "dense": lambda x: tf.nn.softmax(tf.nn.relu(kept(x) @ WEIGHTS + 1)),
    "batches": lambda x: tf.reshape(kept(x), (-1, 2, 2)) @ tf.reshape(kept(x), (-1, 2, 2)),
    "pairs": lambda x: tf.matmul(kept(x), kept(x), transpose_b=True),
    "reductions": lambda x: tf.reduce_mean(kept(x), 0) + tf.reduce_max(kept(x)),
    "best": lambda x: tf.cast(tf.argmax(kept(x), 1), tf.int32) + tf.shape(kept(x))[0],
    "columns": lambda x: tf.stack(tf.unstack(kept(x), axis=1)[::-1] + [kept(x)[:, 2]], 1),
    "joined": lambda x: tf.concat([*tf.split(kept(x), 2, 1), x[:2, :2]], 0)[1:, None],
    "counted": lambda x: tf.range(tf.shape(kept(x))[0]) + tf.ones(tf.shape(kept(x))[:1], tf.int32),
    "ranked": lambda x: tf.math.top_k(kept(x)[:, 1], tf.minimum(3, tf.shape(kept(x))[0]))[0],
    "padded": lambda x: tf.pad(kept(x), [[0, 12 - tf.shape(kept(x))[0]], [1, 0]]),
    "tiled": lambda x: tf.tile(tf.transpose(kept(x)), [1, 2]),
    "convolved": lambda x: tf.nn.conv2d(
        tf.reshape(kept(x), (-1, 2, 2, 1)), WEIGHTS.reshape(2, 2, 1, 4), 1, "SAME"
    ),
    "suppressed": suppressed,
}


def sized(function: Callable[[Any], Any], folder: Path) -> None:
    traced = tf.function(function, autograph=False)
    concrete = traced.get_concrete_function(tf.TensorSpec((12, 4)))
    model = tf.lite.TFLiteConverter.from_concrete_functions([concrete]).convert()
    calls = [[random.normal(size=(12, 4)).astype("f")] for _ in range(4)]
    save_tflite(folder, model, calls)
    if function is not suppressed:  # OpenVINO does not read it
        peer.record(Path(f"{folder}_ir"), peer.ov.convert_model(folder / "model.tflite"), calls)


def collected(x: Any, first: Any, add: Callable[[Any, Any, Any], Any], bound: float) -> Any:
    """Adds running totals to a list for five steps, or until one passes the bound."""

    def goes_on(i: Any, total: Any, _: Any) -> Any:
        return i < 5 if bound == np.inf else tf.logical_and(i < 5, total[0] < bound)

    def step(i: Any, total: Any, items: Any) -> Any:
        return i + 1, total + tf.abs(x[i]), add(items, i, total + tf.abs(x[i]))

    return tf.while_loop(goes_on, step, (0, tf.zeros(3), first))[2]


def pushed(x: Any, bound: float = np.inf) -> Any:
    def push(items: Any, item: Any) -> Any:
        return tf.raw_ops.TensorListPushBack(input_handle=items, tensor=item)

    kind = {"element_shape": [3], "element_dtype": tf.float32}
    first = push(tf.raw_ops.EmptyTensorList(max_num_elements=-1, **kind), x[4])
    items = collected(x, first, lambda items, _, item: push(push(items, item), -item), bound)
    return tf.raw_ops.TensorListStack(input_handle=items, **kind)


def written(x: Any, size: int, bound: float = np.inf) -> Any:
    first = tf.TensorArray(tf.float32, size, dynamic_size=size == 0)
    return collected(x, first, lambda items, i, item: items.write(i, item), bound)


LISTS: dict[str, Callable[[Any], Any]] = {
    "pushed": pushed,
    "pushed_until": partial(pushed, bound=1.5),
    "dynamic": lambda x: written(x, 0).stack(),
    "dynamic_until": lambda x: written(x, 0, 1.5).stack(),
    "joined": lambda x: written(x, 5).concat(),
    "scattered": lambda x: (
        tf.TensorArray(tf.float32, 2, dynamic_size=True).scatter([4, 2, 0, 1, 3], x).stack()
    ),
    "mapped": lambda x: tf.map_fn(tf.nn.softmax, x),
    "scanned": lambda x: tf.scan(lambda total, row: total / 2 + row, x, reverse=True),
}


def listed(function: Callable[[Any], Any], folder: Path) -> None:
    concrete = tf.function(function, autograph=False).get_concrete_function(tf.TensorSpec((5, 3)))
    calls = [[random.normal(size=(5, 3)).astype("f")] for _ in range(4)]
    results = [[np.array(concrete(tf.constant(x)))] for (x,) in calls]
    save_tflite(folder, with_flex(concrete), calls, results)


VARIANTS = ["last", "sequences", "masked", "stateful_sequences", "stacked"]
VARIANTS += ["bidirectional", "bidirectional_masked_sequences"]
CASES: dict[str, Callable[[Path], None]] = {
    f"sized_{name}": partial(sized, function) for name, function in SIZED.items()
} | {
    f"keras{version}_{variant}_{route}": partial(recurrent, api, variant, route)
    for variant in VARIANTS
    for version, api in ((2, tf_keras), (3, keras))
    for route in ("flex", "tflite", "ir")
}
CASES |= {f"list_{name}": partial(listed, function) for name, function in LISTS.items()}
CASES["keras2_tokens"] = partial(masked_tokens, tf_keras)
CASES["keras3_tokens"] = partial(masked_tokens, keras)

if __name__ == "__main__":
    for name, make in CASES.items():
        if name.startswith(tuple(sys.argv[2:]) or ""):
            make(Path(sys.argv[1]) / name)
