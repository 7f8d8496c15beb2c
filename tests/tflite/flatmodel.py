"""Builds small .tflite files with LiteRT's schema module."""

from dataclasses import dataclass, field
from typing import Any

import flatbuffers
import numpy as np
from ai_edge_litert import schema_py_generated as schema
from flatbuffers import flexbuffers
from numpy.typing import NDArray

Array = NDArray[Any]


@dataclass(eq=False)
class Tensor:
    """An input unless it has data, is variable, or is some operator's result."""

    type: str
    shape: tuple[int, ...] = ()
    scales: list[float] = field(default_factory=list)
    zero: int = 0
    axis: int = 0
    data: Array | None = None
    variable: bool = False
    bounds: tuple[float, float] | None = None  # of an input's values
    sparsity: Any = None
    block_scales: "Tensor | None" = None  # one for each block of a row


@dataclass
class Operator:
    name: str  # the schema's, or a custom one if there are custom options
    inputs: list[Tensor | None]
    outputs: list[Tensor]
    options: Any = None
    custom_options: bytes | None = None
    intermediates: list[Tensor] = field(default_factory=list)


@dataclass
class Subgraph:
    operators: list[Operator]
    inputs: list[Tensor]
    outputs: list[Tensor]


def options(kind: str, **fields: Any) -> Any:
    """The table `kind`Options, with these fields."""
    table = getattr(schema, kind + "OptionsT")()
    for name, value in fields.items():
        assert hasattr(table, name), name
        setattr(table, name, value)
    return table


def custom(name: str, inputs: list[Tensor], outputs: list[Tensor], **settings: Any) -> Operator:
    return Operator(name, list(inputs), outputs, None, bytes(flexbuffers.Dumps(settings)))


def chain(*operators: Operator) -> Subgraph:
    """A subgraph whose outputs are those of the last operator."""
    results = [tensor for operator in operators for tensor in operator.outputs]
    operands = dict.fromkeys(tensor for operator in operators for tensor in operator.inputs)
    inputs = [t for t in operands if t and t.data is None and not t.variable and t not in results]
    return Subgraph(list(operators), inputs, operators[-1].outputs)


def stored_bytes(tensor: Tensor) -> bytes:
    assert tensor.data is not None
    if tensor.type != "int4":
        return tensor.data.astype(tensor.type).tobytes()
    nibbles = np.append(tensor.data.ravel(), [0] * (tensor.data.size % 2)).astype(np.uint8) & 15
    return bytes(nibbles[0::2] | nibbles[1::2] << 4)


def encode_tensor(model: Any, tensor: Tensor, name: str) -> Any:
    entry = schema.TensorT()
    entry.name, entry.shape = name, list(tensor.shape)
    entry.type = getattr(schema.TensorType, tensor.type.upper())
    entry.isVariable, entry.sparsity = tensor.variable, tensor.sparsity
    if tensor.scales:
        entry.quantization = schema.QuantizationParametersT()
        entry.quantization.scale = tensor.scales
        entry.quantization.zeroPoint = [tensor.zero] * len(tensor.scales)
        entry.quantization.quantizedDimension = tensor.axis
    if tensor.data is not None:
        entry.buffer = len(model.buffers)
        model.buffers.append(schema.BufferT())
        model.buffers[-1].data = np.frombuffer(stored_bytes(tensor), np.uint8)
    return entry


def encode_blocks(tensor: Tensor, scales: Tensor, index: int) -> Any:
    quantization = schema.QuantizationParametersT()
    quantization.detailsType = schema.QuantizationDetails.BlockwiseQuantization
    size = tensor.shape[-1] // scales.shape[-1]
    quantization.details = schema.BlockwiseQuantizationT(index, -1, size)
    return quantization


def encode_operator(model: Any, operator: Operator, indices: dict[Tensor, int]) -> Any:
    code, entry = schema.OperatorCodeT(), schema.OperatorT()
    if operator.custom_options is None:
        code.builtinCode = getattr(schema.BuiltinOperator, operator.name)
    else:
        code.builtinCode, code.customCode = schema.BuiltinOperator.CUSTOM, operator.name
        entry.customOptions = list(operator.custom_options)
    code.version = 2 if operator.name == "BROADCAST_TO" else 1  # its first
    code.deprecatedBuiltinCode = min(code.builtinCode, 127)
    entry.opcodeIndex = len(model.operatorCodes)
    model.operatorCodes.append(code)
    entry.inputs = [indices[tensor] if tensor else -1 for tensor in operator.inputs]
    entry.outputs = [indices[tensor] for tensor in operator.outputs]
    entry.intermediates = [indices[tensor] for tensor in operator.intermediates] or None
    kind = type(operator.options).__name__[:-1]
    if hasattr(schema.BuiltinOptions, kind):
        entry.builtinOptionsType = getattr(schema.BuiltinOptions, kind)
        entry.builtinOptions = operator.options
    elif operator.options:
        entry.builtinOptions2Type = getattr(schema.BuiltinOptions2, kind)
        entry.builtinOptions2 = operator.options
    return entry


def encode_subgraph(model: Any, subgraph: Subgraph) -> Any:
    used = [t for o in subgraph.operators for t in o.inputs + o.outputs + o.intermediates if t]
    used += [t.block_scales for t in used if t.block_scales]
    indices = {t: i for i, t in enumerate(dict.fromkeys(subgraph.inputs + used + subgraph.outputs))}
    names = {t: f"t{i}" for t, i in indices.items()}
    names |= {t: f"x{i}" for i, t in enumerate(subgraph.inputs)}
    names |= {t: f"y{i}" for i, t in enumerate(subgraph.outputs)}
    entry = schema.SubGraphT()
    entry.tensors = [encode_tensor(model, tensor, names[tensor]) for tensor in indices]
    for tensor, encoded in zip(indices, entry.tensors, strict=True):
        if scales := tensor.block_scales:
            encoded.quantization = encode_blocks(tensor, scales, indices[scales])
    entry.inputs = [indices[tensor] for tensor in subgraph.inputs]
    entry.outputs = [indices[tensor] for tensor in subgraph.outputs]
    entry.operators = [encode_operator(model, operator, indices) for operator in subgraph.operators]
    return entry


def encode(subgraphs: list[Subgraph]) -> bytes:
    model = schema.ModelT()
    model.version, model.buffers, model.operatorCodes = 3, [schema.BufferT()], []
    model.subgraphs = [encode_subgraph(model, subgraph) for subgraph in subgraphs]
    return pack(model)


def pack(model: Any) -> bytes:
    builder = flatbuffers.Builder(1024)
    builder.Finish(model.Pack(builder), file_identifier=b"TFL3")
    return bytes(builder.Output())
