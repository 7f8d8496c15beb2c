"""The peers that run only their own formats, ncnn and MNN, in float32. A model that one cannot
convert or run is a RuntimeError. Each converter is a process of its own, since it may crash."""

import hashlib
import importlib.util
import subprocess
import sys
from pathlib import Path

import MNN
import ncnn
import numpy as np
from engines import Engine, looping
from workloads import Array

# MNN's own command would report usage.
MNN_CONVERTER = "import sys, _tools; _tools.mnnconvert(sys.argv)"


def copied(work: Path, source: Path | bytes) -> Path:
    """The model in a folder of its own, since the converters write beside it."""
    content = source if isinstance(source, bytes) else source.read_bytes()
    folder = work.resolve() / f"converted-{hashlib.sha256(content).hexdigest()[:16]}"
    folder.mkdir(exist_ok=True)
    model = folder / ("net.onnx" if isinstance(source, bytes) else f"net{source.suffix}")
    model.write_bytes(content)
    return model


def convert(result: Path, command: list[str | Path]) -> str:
    if not result.exists():
        subprocess.run(command, cwd=result.parent, capture_output=True, check=False)
    if not result.exists():
        raise RuntimeError("its converter wrote nothing")
    return str(result)


def narrowed(value: Array) -> Array:
    """Neither has 64-bit integers."""
    return np.ascontiguousarray(value, np.int32 if value.dtype == np.int64 else value.dtype)


def with_ncnn(work: Path, source: Path | bytes, inputs: dict[str, Array], threads: int) -> Engine:
    model, package = copied(work, source), importlib.util.find_spec("pnnx")
    assert package and package.origin
    command: list[str | Path] = [Path(package.origin).with_name("pnnx"), model.name, "fp16=0"]
    net = ncnn.Net()
    net.opt.num_threads = threads
    for option in ("fp16_packed", "fp16_storage", "fp16_arithmetic", "bf16_storage"):
        setattr(net.opt, f"use_{option}", False)
    if net.load_param(convert(model.with_suffix(".ncnn.param"), command)):
        raise RuntimeError("it lacks a layer")
    net.load_model(str(model.with_suffix(".ncnn.bin")))
    given = [ncnn.Mat(narrowed(np.atleast_2d(value)[0])).clone() for value in inputs.values()]
    wanted = sorted(net.output_names(), key=lambda name: int(name.removeprefix("out")))

    def call() -> list[tuple[int, ncnn.Mat]]:
        extractor = net.create_extractor()
        for k, value in enumerate(given):
            extractor.input(f"in{k}", value)
        return [extractor.extract(name) for name in wanted]

    if any(status for status, _ in call()):
        raise RuntimeError("a layer fails")
    return Engine(looping(call), [np.array(value) for _, value in call()])


def with_mnn(work: Path, source: Path | bytes, inputs: dict[str, Array], threads: int) -> Engine:
    model = copied(work, source)
    kind = ["-f", model.suffix[1:].upper(), "--modelFile", model.name]
    command: list[str | Path] = [sys.executable, "-c", MNN_CONVERTER, *kind, "--MNNModel=net.mnn"]
    interpreter = MNN.Interpreter(convert(model.with_suffix(".mnn"), command))
    session = interpreter.createSession({"numThread": threads})
    ports = {name: interpreter.getSessionInput(session, name) for name in inputs}
    for name, value in inputs.items():
        interpreter.resizeTensor(ports[name], value.shape)
    interpreter.resizeSession(session)
    for name, value in inputs.items():
        port = ports[name]
        port.copyFrom(
            MNN.Tensor(value.shape, port.getDataType(), narrowed(value), port.getDimensionType())
        )
    if interpreter.runSession(session):
        raise RuntimeError("a layer fails")
    outputs = []
    for port in interpreter.getSessionOutputAll(session).values():
        host = MNN.Tensor(port, port.getDimensionType())
        port.copyToHostTensor(host)
        outputs.append(np.array(host.getNumpyData()))
    return Engine(looping(lambda: interpreter.runSession(session)), outputs)
