"""A compiled model that runs on NumPy arrays where they lie."""

import math
import threading
from ctypes import addressof, byref, c_char
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._library import Context, Diagnostic, c, library, misuse
from ._options import Source, open_model
from ._results import TensorInfo, tensor_info

# Without declared types, which ctypes would check on every call.
_call = library["ingot_program_call"]
_first_byte: Any = c_char.from_buffer
_empty, _ndarray = np.empty, np.ndarray


def _address(array: NDArray[Any]) -> int:
    try:
        return addressof(_first_byte(array))  # four times as quick as the general way
    except (TypeError, ValueError):  # it is read-only or empty, or of a type from ml_dtypes
        return array.ctypes.data


class _Port:
    """An input or output, and the ingot_buffer that shows the library an array for it."""

    __slots__ = ("buffer", "dtype", "info", "shape")

    def __init__(self, tensor: int, buffer: Any) -> None:
        raw = library.ingot_tensor_describe(tensor).contents
        self.info = tensor_info(raw)
        self.dtype = self.info.dtype
        self.buffer = buffer
        buffer.type = raw.type
        self.set_shape(self.info.shape)

    def set_shape(self, shape: tuple[int, ...]) -> None:
        if len(shape) > c.INGOT_MAX_RANK:
            raise misuse(f'"{self.info.name}" cannot have {len(shape)} axes')
        self.buffer.rank = len(shape)
        self.buffer.shape[: len(shape)] = self.shape = shape

    def dense(self, value: ArrayLike) -> NDArray[Any]:
        """Python's own numbers take the input's type; an array must have it."""
        try:
            array = np.asarray(value)
            kinds = "biuf" if self.dtype.kind in "fV" else "b" if self.dtype.kind == "b" else "biu"
            if not hasattr(value, "dtype") and (array.dtype.kind in kinds or not array.size):
                given, array = array, np.asarray(value, self.dtype)
                if "int" in self.info.type and not np.array_equal(array.tolist(), given):
                    raise ValueError(f"a value is not one of {self.info.type}")
        except (ValueError, OverflowError) as problem:
            raise misuse(f'input "{self.info.name}": {problem}') from None
        if array.dtype != self.dtype and array.dtype.newbyteorder() != self.dtype:
            raise misuse(
                f'input "{self.info.name}" is {self.info.type}, but the array is {array.dtype}'
            )
        return np.require(array, self.dtype, ["C", "A"])

    def trimmed(self, array: NDArray[Any]) -> NDArray[Any]:
        shape = self.buffer.shape[: self.buffer.rank]
        used = array.reshape(-1)[: math.prod(shape)].reshape(shape)
        return used.copy() if 2 * used.size < array.size else used  # a view holds all the capacity


class Model:
    """Call it with an array for each input, by position or by name, for a list of the outputs.

    Other threads run meanwhile. Calls to one model take turns, so load one for each thread.
    """

    def __init__(self, model: Source, /, **options: object) -> None:
        self._lock = threading.Lock()
        self._context = context = Context()
        handle = open_model(context, model, options)
        self._program = context.get(library.ingot_program_create, handle, 0)
        input_buffers, self._inputs = self._ports("input")
        output_buffers, self._outputs = self._ports("output")
        self._arguments = self._program, byref(input_buffers), byref(output_buffers)
        self._is_bounded = any(port.info.bounded for port in self._outputs)
        self.inputs: list[TensorInfo] = [port.info for port in self._inputs]
        self.outputs: list[TensorInfo] = [port.info for port in self._outputs]
        self.diagnostics: list[Diagnostic] = context.diagnostics

    def _ports(self, kind: str) -> tuple[Any, list[_Port]]:
        count = getattr(library, f"ingot_program_{kind}_count")(self._program)
        tensor = getattr(library, f"ingot_program_{kind}")
        buffers = (c.ingot_buffer * count)()
        return buffers, [_Port(tensor(self._program, i), buffers[i]) for i in range(count)]

    def _arranged(self, values: tuple[Any, ...], named: dict[str, Any]) -> tuple[Any, ...]:
        rest = self.inputs[len(values) :]
        keys = [info.alias if info.alias in named else info.name for info in rest]
        if len(values) > len(self.inputs) or set(keys) != set(named):
            raise misuse(
                f"the model takes the inputs {[info.name for info in self.inputs]}, but is given "
                f"{len(values)} by position and {list(named)} by name"
            )
        return values + tuple(named[str(key)] for key in keys)

    def __call__(self, /, *values: ArrayLike, **named: ArrayLike) -> list[NDArray[Any]]:
        arrays: tuple[Any, ...] = values
        if named or len(arrays) != len(self._inputs):
            arrays = self._arranged(arrays, named)
        results = []
        with self._lock:
            if not self._context.handle:
                raise misuse("the model is closed")
            for index, port in enumerate(self._inputs):
                array = arrays[index]
                if not (
                    type(array) is _ndarray and array.dtype is port.dtype and array.flags.carray
                ):
                    array = port.dense(array)
                    arrays += (array,)  # a copy must outlive the call
                if array.shape != port.shape:
                    port.set_shape(array.shape)
                port.buffer.data = _address(array)
            for port in self._outputs:
                if self._is_bounded:
                    port.set_shape(port.info.shape)
                array = _empty(port.shape, port.dtype)
                port.buffer.data = _address(array)
                results.append(array)
            status = _call(*self._arguments)
            if status:
                self._context.check(status)
            if self._is_bounded:
                return [port.trimmed(results[index]) for index, port in enumerate(self._outputs)]
        return results

    def reset(self) -> None:
        """Forgets the stream: states return to their first values."""
        with self._lock:
            if not self._context.handle:
                raise misuse("the model is closed")
            self._context.check(library.ingot_program_reset(self._program))

    def close(self) -> None:
        """Frees it now, and not only when it is collected."""
        with self._lock:
            self._context.close()

    def __enter__(self) -> "Model":
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


def load(model: Source, /, **options: object) -> Model:
    """Compiles a model in memory. It is a path, the bytes of a file, or an onnx.ModelProto."""
    return Model(model, **options)
