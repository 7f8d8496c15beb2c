"""The shared library, its contexts and its errors."""

import ctypes
import os
import warnings
from dataclasses import dataclass
from pathlib import Path
from typing import Any

# The build writes this module from ingot.h.
from . import _declarations  # type: ignore[attr-defined]

c: Any = _declarations
VERSION: str = c.INGOT_VERSION

library: ctypes.CDLL = ctypes.CDLL(str(Path(__file__).with_name(c.LIBRARY)))
for _name, (_result, *_arguments) in c.FUNCTIONS.items():
    _function = getattr(library, _name)
    _function.restype, _function.argtypes = _result, _arguments


def text(value: bytes | None) -> str | None:
    return None if value is None else os.fsdecode(value)


def escaped(line: str) -> str:
    """Safe to show on a terminal, whatever a model has in its names."""
    raw = os.fsencode(line)
    buffer = ctypes.create_string_buffer(library.ingot_escape(raw, None, 0) + 1)
    library.ingot_escape(raw, buffer, len(buffer))
    return buffer.value.decode()


@dataclass(frozen=True)
class Diagnostic:
    severity: str  # "note", "warning" or "error"
    text: str
    file: str | None = None
    line: int = 0
    rule: str | None = None
    node: str | None = None

    def __str__(self) -> str:
        place = (self.file or "ingot") + (f":{self.line}" if self.line else "")
        rule = f" [{self.rule}]" if self.rule else ""
        return escaped(f"{place}: {self.severity}: {self.text}{rule}")


class Error(Exception):
    """A failure, with its status from ingot.h and all that ingot reported."""

    def __init__(self, status: int, diagnostics: list[Diagnostic]) -> None:
        super().__init__(status, diagnostics)
        self.status = status
        self.diagnostics = diagnostics

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))


class ModelWarning(UserWarning):
    """A warning from a call that succeeded."""


def misuse(message: str) -> Error:
    return Error(c.INGOT_BAD_USAGE, [Diagnostic("error", message)])


class Context:
    """Owns all that the library makes for one model, until it is closed or collected."""

    def __init__(self) -> None:
        self.destroy = library.ingot_context_destroy  # modules may go first, as Python ends
        self.diagnostics: list[Diagnostic] = []
        self.handle: int | None = library.ingot_context_create()
        if not self.handle:
            raise MemoryError

    def close(self) -> None:
        handle, self.handle = self.handle, None
        self.destroy(handle)

    __del__ = close

    def __enter__(self) -> "Context":
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def take_diagnostics(self) -> list[Diagnostic]:
        taken = []
        for index in range(library.ingot_diagnostic_count(self.handle)):
            found = library.ingot_diagnostic_at(self.handle, index)
            severity = ("note", "warning", "error")[found.severity]
            place = text(found.file), found.line, text(found.rule), text(found.node)
            taken.append(Diagnostic(severity, os.fsdecode(found.text), *place))
        library.ingot_diagnostics_clear(self.handle)
        return taken

    def check(self, status: int) -> None:
        """Raises a failure's diagnostics, and keeps those of a success."""
        taken = self.take_diagnostics()
        if status != c.INGOT_OK:
            raise Error(status, taken)
        self.diagnostics += taken
        for diagnostic in taken:
            if diagnostic.severity == "warning":
                warnings.warn(str(diagnostic), ModelWarning, stacklevel=2)

    def get(self, function: Any, *arguments: object) -> Any:
        """Calls a function whose last parameter takes its result."""
        result = function.argtypes[-1]._type_()
        self.check(function(*arguments, result))
        return result
