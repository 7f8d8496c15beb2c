"""The commands that take a model and are then done with it."""

import os
import tempfile
from collections.abc import Mapping
from pathlib import Path

import numpy as np

from ._library import Context, Diagnostic, Error, c, library, text
from ._options import FilePath, Source, create_options, encoded, open_model
from ._results import Comparison, Info, comparison_of, info_of


def compile(model: Source, output: FilePath, /, **options: object) -> Info:
    """Writes `output`, which ends in .c, and its header."""
    with Context() as context:
        handle = open_model(context, model, options)
        context.check(library.ingot_model_emit(handle, encoded(output)))
        return info_of(context.get(library.ingot_model_summarize, handle).contents)


def check(model: Source, /, **options: object) -> list[Diagnostic]:
    """Runs the rules of every stage, and gives their notes and warnings."""
    with Context() as context:
        context.check(library.ingot_model_check(open_model(context, model, options)))
        return context.diagnostics


def info(model: Source, /, **options: object) -> Info:
    with Context() as context:
        handle = open_model(context, model, options)
        return info_of(context.get(library.ingot_model_summarize, handle).contents)


def verify(model: Source, /, **options: object) -> float:
    """Compares a case folder with its outputs, or a model with the reference engine. Gives the
    largest error, and raises Error if that is past the tolerance."""
    with Context() as context:
        result = c.ingot_verification()
        status = library.ingot_model_verify(open_model(context, model, options), result)
        if status == c.INGOT_MISMATCH:
            reasons = filter(None, (text(result.mismatch), text(result.departure)))
            found = [Diagnostic("error", reason) for reason in reasons]
            raise Error(status, context.take_diagnostics() + found)
        context.check(status)
        return float(result.largest_error)


class _Spool(tempfile.TemporaryDirectory[str]):
    """The library reads these models and samples from files, so what is in memory is saved."""

    def next_path(self, extension: str) -> Path:
        return Path(self.name, f"{len(os.listdir(self.name))}{extension}")

    def model(self, source: Source) -> bytes:
        if isinstance(source, str | os.PathLike):
            return encoded(source)
        path = self.next_path(".model")
        is_raw = isinstance(source, bytes | bytearray | memoryview)
        path.write_bytes(source if is_raw else source.SerializeToString())  # type: ignore
        return encoded(path)

    def samples(self, data: object) -> object:
        if isinstance(data, Mapping):
            return {name: self.samples(each) for name, each in data.items()}
        if isinstance(data, list | tuple):
            return [self.samples(each) for each in data]
        if not hasattr(data, "__array__"):
            return data
        path = self.next_path(".npy")
        np.save(path, np.asarray(data))
        return path

    def options(self, given: Mapping[str, object]) -> dict[str, object]:
        return {**given, **{name: self.samples(given.get(name)) for name in ("data", "truth")}}


def quantize(model: Source, output: FilePath, /, **options: object) -> Comparison:
    """Calibrates on `data`, writes the XML `output` with its record, and compares the two."""
    spool = _Spool()
    with spool, Context() as context:
        settings = create_options(context, spool.options(options))
        arguments = context.handle, spool.model(model), encoded(output), settings
        return comparison_of(context.get(library.ingot_quantize, *arguments).contents)


def compare(reference: Source, model: Source, /, **options: object) -> Comparison:
    """How far `model` is from `reference` on `data`."""
    spool = _Spool()
    with spool, Context() as context:
        settings = create_options(context, spool.options(options))
        arguments = context.handle, spool.model(reference), spool.model(model), settings
        return comparison_of(context.get(library.ingot_compare, *arguments).contents)
