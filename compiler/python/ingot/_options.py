"""Hands Python's values to the library as options and models."""

import os
from collections.abc import Iterator, Mapping
from typing import Any, Protocol

import numpy as np

from ._library import Context, library, misuse


class Message(Protocol):
    """Such as an onnx.ModelProto."""

    def SerializeToString(self) -> bytes: ...


FilePath = str | os.PathLike[str]
Source = FilePath | bytes | bytearray | memoryview | Message


def encoded(value: FilePath) -> bytes:
    raw = os.fsencode(value)
    if b"\0" in raw:
        raise misuse(f"{value!r} has a null character")
    return raw


def _size(value: object) -> str:
    return "..".join(map(str, value)) if isinstance(value, tuple | list) else str(value)


def _spelt(name: str, value: object) -> str:
    if isinstance(value, str | os.PathLike):
        return os.fsdecode(value)
    if name == "dim":
        return _size(value)
    if name == "shape" and isinstance(value, tuple | list):
        return "x".join(map(_size, value))
    return ",".join(map(str, np.ravel(np.asarray(value)).tolist())).lower()


def _values(name: str, value: object) -> Iterator[str | None]:
    """One for each time that the flag would stand on a command line."""
    if isinstance(value, Mapping):
        yield from (f"{key}={_spelt(name, item)}" for key, item in value.items())
    elif isinstance(value, tuple | list) and name not in ("mean", "std"):
        yield from (_spelt(name, item) for item in value)
    elif value is True:
        yield None
    elif value is not None and value is not False:
        yield _spelt(name, value)


def _is_lua(value: str) -> bool:
    """Every rule, rewrite and operator has a table."""
    return "{" in value and not os.path.exists(value)


def create_options(context: Context, given: Mapping[str, object]) -> Any:
    options = context.get(library.ingot_options_create, context.handle)
    for keyword, value in given.items():
        name = keyword.replace("_", "-")
        if name == "record" and isinstance(value, bytes):
            context.check(library.ingot_options_set_record(options, value, len(value)))
            continue
        for index, word in enumerate(_values(name, value), 1):
            raw = None if word is None else encoded(word)
            if name == "rules" and word and _is_lua(word):
                context.check(library.ingot_options_add_rules(options, b"<rules %d>" % index, raw))
            else:
                context.check(library.ingot_options_set(options, encoded(name), raw))
    return options


def open_model(context: Context, source: Source, given: Mapping[str, object]) -> Any:
    options = create_options(context, given)
    if isinstance(source, str | os.PathLike):
        return context.get(library.ingot_model_load, context.handle, encoded(source), options)
    if isinstance(source, bytes | bytearray | memoryview):
        data = bytes(source)
    elif hasattr(source, "SerializeToString"):
        data = source.SerializeToString()
    else:
        raise misuse(f"a model is a path, bytes or an onnx.ModelProto, not {type(source).__name__}")
    load = library.ingot_model_load_memory
    return context.get(load, context.handle, b"<model>", data, len(data), options)
