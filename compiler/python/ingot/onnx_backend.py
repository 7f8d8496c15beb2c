"""ONNX's backend interface, which needs the package `onnx`.

A model is compiled for the inputs of its first run. It is compiled again when their shapes change,
or the values of one that decides a shape.
"""

import tempfile
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper, numpy_helper
from onnx.backend import base

from ._library import misuse
from ._model import Model


def _array(value: Any) -> NDArray[Any]:
    if isinstance(value, onnx.TensorProto):
        return numpy_helper.to_array(value)
    return np.asarray(value)


def _is_sequence(declared: onnx.TypeProto) -> bool:
    if declared.HasField("optional_type"):
        declared = declared.optional_type.elem_type
    return bool(declared.HasField("sequence_type"))


def _tensors(declared: onnx.ValueInfoProto, value: Any) -> Iterator[tuple[str, NDArray[Any]]]:
    """Under ingot's names, in which the items of a sequence `x` are `x.0`, `x.1` and so on."""
    if value is not None and _is_sequence(declared.type):
        yield from ((f"{declared.name}.{index}", _array(item)) for index, item in enumerate(value))
    elif value is not None:
        yield declared.name, _array(value)


def _message(declared: onnx.TypeProto, value: Any) -> Any:
    if declared.HasField("optional_type"):
        if value is None:
            return onnx.OptionalProto(name="absent")  # an empty file would be refused
        inner = _message(declared.optional_type.elem_type, value)
        if isinstance(inner, onnx.SequenceProto):
            return onnx.OptionalProto(elem_type=onnx.OptionalProto.SEQUENCE, sequence_value=inner)
        return onnx.OptionalProto(elem_type=onnx.OptionalProto.TENSOR, tensor_value=inner)
    if declared.HasField("sequence_type"):
        items = [numpy_helper.from_array(_array(item)) for item in value]
        return onnx.SequenceProto(elem_type=onnx.SequenceProto.TENSOR, tensor_values=items)
    return numpy_helper.from_array(_array(value))


def _result(name: str, declared: onnx.TypeProto, results: Mapping[str, NDArray[Any]]) -> Any:
    items: list[NDArray[Any]] = []
    while name not in results and f"{name}.{len(items)}" in results:
        items.append(results[f"{name}.{len(items)}"])
    return items if items or declared.HasField("sequence_type") else results.get(name)


class BackendRep(base.BackendRep):
    def __init__(self, model: onnx.ModelProto, options: Mapping[str, object]) -> None:
        stored = {tensor.name for tensor in model.graph.initializer}
        self._source = model
        self._options = options
        self._inputs = [each for each in model.graph.input if each.name not in stored]
        self._model: Model | None = None
        self._compiled_for: object = None

    def _compile(self, values: Sequence[Any]) -> Model:
        with tempfile.TemporaryDirectory() as folder:
            files = {each.name: Path(folder, f"{i}.pb") for i, each in enumerate(self._inputs)}
            for declared, value in zip(self._inputs, values, strict=True):
                files[declared.name].write_bytes(_message(declared.type, value).SerializeToString())
            return Model(self._source, input=files, bind_inputs=True, **self._options)

    @staticmethod
    def _demands(model: Model, tensors: Mapping[str, NDArray[Any]]) -> object:
        """All that a compilation depends on."""
        is_open = {info.name for info in model.inputs}
        return [
            (name, array.dtype, array.shape, name in is_open or array.tobytes())
            for name, array in tensors.items()
        ]

    def run(self, inputs: Any, **kwargs: Any) -> tuple[Any, ...]:
        """Takes one array, a list of the inputs, or a mapping from their names."""
        names = [each.name for each in self._inputs]
        if isinstance(inputs, Mapping) and set(inputs) == set(names):
            inputs = [inputs[name] for name in names]
        values = [inputs] if isinstance(inputs, np.ndarray) else list(inputs)
        if isinstance(inputs, Mapping) or len(values) != len(names):
            raise misuse(f"the model takes the inputs {names}")
        pairs = zip(self._inputs, values, strict=True)
        tensors = {name: array for pair in pairs for name, array in _tensors(*pair)}
        model = self._model
        if model is None or self._demands(model, tensors) != self._compiled_for:
            model = self._model = self._compile(values)
            self._compiled_for = self._demands(model, tensors)
        arrays = model(*(tensors[info.name] for info in model.inputs))
        results = {info.name: array for info, array in zip(model.outputs, arrays, strict=True)}
        outputs = self._source.graph.output
        named = base.namedtupledict("Outputs", [each.name for each in outputs])
        return named(*(_result(each.name, each.type, results) for each in outputs))


class Backend(base.Backend):
    @classmethod
    def prepare(cls, model: onnx.ModelProto, device: str = "CPU", **kwargs: Any) -> BackendRep:
        """Takes ingot's options. ONNX's test runner adds its tolerances, which are among them."""
        if not cls.supports_device(device):
            raise misuse(f"ingot runs on the CPU, not on {device}")
        return BackendRep(model, kwargs)

    @classmethod
    def run_node(
        cls,
        node: onnx.NodeProto,
        inputs: Any,
        device: str = "CPU",
        outputs_info: Any = None,
        **kwargs: Any,
    ) -> tuple[Any, ...]:
        given = dict(zip(filter(None, node.input), map(_array, inputs), strict=True))
        declared = [
            helper.make_tensor_value_info(name, helper.np_dtype_to_tensor_dtype(x.dtype), x.shape)
            for name, x in given.items()
        ]
        outputs = [helper.make_empty_tensor_value_info(name) for name in node.output if name]
        opset = helper.make_opsetid("", kwargs.pop("opset_version", onnx.defs.onnx_opset_version()))
        graph = helper.make_graph([node], node.op_type, declared, outputs)
        others = [helper.make_opsetid(node.domain, 1)] if node.domain else []
        model = helper.make_model(graph, opset_imports=[opset, *others])
        return cls.prepare(model, device, **kwargs).run(given)

    @classmethod
    def supports_device(cls, device: str) -> bool:
        return device.partition(":")[0] == "CPU"


is_compatible = Backend.is_compatible
prepare = Backend.prepare
run_model = Backend.run_model
run_node = Backend.run_node
supports_device = Backend.supports_device
