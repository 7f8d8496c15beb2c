"""A case of tflite.txt as a model. Its settings are the name of the options' table and its fields;
a custom operator's table is `flexible`, or `packed` for a C struct of `fields`. Its results are
operands, one `T` by default, whose shapes LiteRT works out unless they are given."""

import struct
from dataclasses import replace

import numpy as np
import table
from ai_edge_litert.interpreter import Interpreter, OpResolverType
from flatbuffers import flexbuffers
from flatmodel import Operator, Subgraph, Tensor, chain, encode, options
from workloads import Array

# The scale and the zero point of a tensor whose real values are within about 4 of zero.
USUAL = {"int8": (0.0317, -3), "uint8": (0.0317, -3), "int16": (0.000123, 0)}
BLOCK = 32


def activation(operand: table.Operand) -> Tensor:
    if operand.type not in USUAL:
        return Tensor(operand.type, operand.shape)
    scale, zero = USUAL[operand.type]
    zero = zero if operand.zero is None else operand.zero
    zero += 128 * (operand.type == "uint8")
    return Tensor(operand.type, operand.shape, [operand.scale or scale], zero)


def weights(operand: table.Operand, kind: str, random: np.random.Generator) -> Tensor:
    if operand.type == "Wblocks":
        shape = operand.shape[0], operand.shape[1] // BLOCK
        steps = Tensor("float16", shape, data=random.uniform(0.01, 0.02, shape))
        nibbles = random.integers(-8, 8, operand.shape)
        return Tensor("int4", operand.shape, data=nibbles, block_scales=steps)
    if kind == "float32":
        return Tensor(kind, operand.shape, data=replace(operand, type=kind).values(random))
    codes = random.integers(-127, 128, operand.shape)
    if kind == "uint8":
        return Tensor(kind, operand.shape, [0.0005], 128, data=codes + 128)
    axis = operand.type[1:]
    scales = random.uniform(0.0004, 0.0006, operand.shape[int(axis)] if axis else 1)
    return Tensor("int8", operand.shape, list(scales), axis=int(axis or 0), data=codes)


def bias(operand: table.Operand, kind: str, w: Tensor, random: np.random.Generator) -> Tensor:
    if kind == "float32":
        return weights(operand, kind, random)
    scales = [float(np.float32(USUAL[kind][0]) * np.float32(scale)) for scale in w.scales]
    data = random.integers(-5000, 5000, operand.shape)
    return Tensor("int64" if kind == "int16" else "int32", operand.shape, scales, data=data)


def bodies(operator: Operator) -> list[Subgraph]:
    """IF adds or multiplies its operands. WHILE doubles its second until its first is 16."""

    def binary(name: str, a: Tensor, b: Tensor, kind: str | None = None) -> Operator:
        return Operator(name, [a, b], [Tensor(kind or a.type, a.shape)], None)

    given = [tensor for tensor in operator.inputs if tensor]
    if operator.name == "IF":
        return [chain(binary(name, given[1], given[2])) for name in ("ADD", "MUL")]
    if operator.name != "WHILE":
        return []
    one, last = (Tensor("int32", data=np.array(value)) for value in (1, 16))
    test = binary("LESS", given[0], last, "bool")
    steps = [binary("ADD", given[0], one), binary("ADD", given[1], given[1])]
    return [
        Subgraph([test], given, test.outputs),
        Subgraph(steps, given, [step.outputs[0] for step in steps]),
    ]


def with_settings(operator: Operator, case: table.Case, random: np.random.Generator) -> Operator:
    if not case.settings:
        return operator
    kind, *words = case.settings.split()
    fields = table.settings(words, case, random)
    if kind == "flexible":
        return replace(operator, custom_options=bytes(flexbuffers.Dumps(fields)))
    if kind == "packed":
        packed = struct.pack(f"<{len(fields['fields'])}i", *fields["fields"])
        return replace(operator, custom_options=packed)
    return replace(operator, options=options(kind, **fields))


def with_result_shapes(subgraphs: list[Subgraph], inputs: list[Array]) -> bytes:
    """XNNPACK takes only operators whose results have their shapes in the file."""
    if not all(tensor.shape for tensor in subgraphs[0].outputs):
        plain = OpResolverType.BUILTIN_WITHOUT_DEFAULT_DELEGATES
        trial = Interpreter(model_content=encode(subgraphs), experimental_op_resolver_type=plain)
        trial.allocate_tensors()
        for detail, values in zip(trial.get_input_details(), inputs, strict=True):
            trial.set_tensor(detail["index"], values)
        trial.invoke()
        for tensor, detail in zip(subgraphs[0].outputs, trial.get_output_details(), strict=True):
            tensor.shape = tuple(detail["shape"])
    return encode(subgraphs)


def build(case: table.Case) -> tuple[bytes, dict[str, Array]]:
    """The model, and its inputs."""
    random = np.random.default_rng(1)
    tensors: list[Tensor | None] = []
    inputs, last_weights = [], Tensor("")
    for operand in (table.operand(text, case) for text in case.operands):
        if not operand:
            tensors.append(None)
        elif operand.type[0] == "W":
            tensors.append(last_weights := weights(operand, case.type, random))
        elif operand.type == "B":
            tensors.append(bias(operand, case.type, last_weights, random))
        elif operand.role == "=":
            tensors.append(replace(activation(operand), data=operand.values(random)))
        else:
            tensors.append(replace(activation(operand), variable=operand.role == "~"))
            inputs += [] if operand.role else [operand.values(random)]
    results = [table.operand(text, case) for text in case.results or ["T"]]
    operator = Operator(case.operator, tensors, [activation(y) for y in results if y])
    subgraphs = [chain(with_settings(operator, case, random)), *bodies(operator)]
    return with_result_shapes(subgraphs, inputs), {f"x{k}": x for k, x in enumerate(inputs)}
