"""Times builds with ranged sizes beside ONNX Runtime and pinned builds, on one thread.

The engines take turns, and each figure is the least processor time of its rounds, in ms. MODELS
holds Optimum's exports, which `make bench-ranged` and the programs of examples/text make."""

import argparse
import ctypes
import re
import subprocess
import time
import weakref
from collections.abc import Callable
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import Any

import decoders
import numpy as np
import numpy.typing as npt
import onnxruntime
from huggingface_hub import hf_hub_download

Array = npt.NDArray[Any]
CACHE = "--state=past_key_values.*=present.*"
dice = np.random.default_rng(0)
given = argparse.Namespace()


class Net:
    """A model as `ingot compile` and `cc -O2` build it."""

    def __init__(self, name: str, model: Path, *flags: str) -> None:
        source = given.work / f"{name}.c"
        command = [given.ingot, "compile", model, "-o", source, "--name=net", "--weights=embed"]
        subprocess.run([*command, *flags], check=True, capture_output=True)
        library = source.with_suffix(".so")
        command = ["cc", "-O2", "-fPIC", "-shared", source.name, "-lm", "-o", library]
        stamp, digest = source.with_suffix(".built"), sha256(source.read_bytes()).hexdigest()
        if not stamp.exists() or stamp.read_text() != digest:
            subprocess.run(command, cwd=given.work, check=True)
            stamp.write_text(digest)
        header = source.with_suffix(".h").read_text()
        macros = {key: int(value) for key, value in re.findall(r"NET_(\w+) (\d+)\n", header)}
        self.code = ctypes.CDLL(str(library))
        # Pages that the system takes back from an old model would hide what a new one adds.
        weakref.finalize(self, ctypes.CDLL(None).dlclose, ctypes.c_void_p(self.code._handle))
        self.state, self.scratch = (room(macros[f"{key}_SIZE"]) for key in ("STATE", "SCRATCH"))
        self.outputs = []
        for key, size in macros.items():
            if re.fullmatch(r"OUTPUT_\d+_BYTES", key):
                self.outputs.append(room(size).view(np.float32))
                self.outputs += [np.zeros(8, np.int64)] * ("_shape" in header)
        assert self.call("init", self.state) == 0
        if "--weights=external" in flags:
            self.weights = np.memmap(source.with_suffix(".weights"), mode="r")
            assert self.call("load", self.state, self.weights, self.weights.size) == 0
        source.with_suffix(".weights").unlink()

    def call(self, name: str, *arguments: int | Array) -> int:
        words = [ctypes.c_int64(x if isinstance(x, int) else x.ctypes.data) for x in arguments]
        return int(getattr(self.code, f"net_{name}")(*words))

    def __call__(self, *arguments: int | Array) -> Array:
        assert self.call("run", self.state, self.scratch, *arguments, *self.outputs) == 0
        return self.outputs[0]


def room(size: int) -> Array:
    data = np.zeros(size + 64, np.uint8)
    return data[-data.ctypes.data % 64 :][:size]


def peer(
    model: Path, optimizes: bool = True, may_saturate: bool = True
) -> onnxruntime.InferenceSession:
    """By default, an x86 without VNNI adds products of bytes in 16 bits, which can saturate."""
    options = onnxruntime.SessionOptions()
    options.add_session_config_entry("session.x64quantprecision", "0" if may_saturate else "1")
    options.intra_op_num_threads, options.log_severity_level = 1, 4
    if not optimizes:
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    return onnxruntime.InferenceSession(model, options)


def race(title: str, **jobs: Callable[[], object]) -> None:
    """A job that gives a float has timed itself."""
    best = dict.fromkeys(jobs, float("inf"))
    for _ in range(given.rounds):
        for name, job in jobs.items():
            start = time.process_time()
            own = job()
            spent = own if isinstance(own, float) else time.process_time() - start
            best[name] = min(best[name], 1e3 * spent)
    first = next(iter(best.values()))
    print(title, *(f"{name} {ms:.2f} ({ms / first:.2f})" for name, ms in best.items()), flush=True)


def distance(ours: Array, theirs: Array) -> float:
    return float(np.linalg.norm(ours[: theirs.size] - theirs.ravel()) / np.linalg.norm(theirs))


def tokens(count: int) -> dict[str, Array]:
    ids = dice.integers(0, 30000, (1, count))
    return {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}


def check_minilm(net: Net, model: Path, counts: tuple[int, ...]) -> None:
    """In int8, one activation that rounds the other way moves all later ones. So the yardstick is
    how far ONNX Runtime is from itself without its optimisations, over many sentences."""
    session, plain, errors = peer(model), peer(model, optimizes=False), []
    for count in counts * 12:
        feed = tokens(count)
        wanted, unoptimized = session.run(None, feed)[0], plain.run(None, feed)[0].ravel()
        errors.append((distance(net(count, *feed.values()), wanted), distance(unoptimized, wanted)))
    ours, theirs = np.mean(errors, axis=0)
    print(f"MiniLM is {ours:.1e} from ONNX Runtime, which is {theirs:.1e} from itself unoptimised")
    assert ours < 1e-5 + 1.25 * theirs


def minilm(file: str = "model") -> None:
    model = Path(hf_hub_download("Xenova/all-MiniLM-L6-v2", f"onnx/{file}.onnx"))
    net, session = Net(file, model, "--dim=sequence_length=1..256"), peer(model)
    counts = (8, 32, 128, 256)
    check_minilm(net, model, counts)
    for count in counts:
        feed = tokens(count)
        pinned = Net(f"{file}_{count}", model, f"--dim=sequence_length={count}")
        race(
            f"MiniLM {file}, {count} tokens:",
            ranged=partial(net, count, *feed.values()),
            pinned=partial(pinned, *feed.values()),
            onnxruntime=partial(session.run, None, feed),
        )


def against_pinned(name: str, model: Path, shape: str, sizes: list[int]) -> None:
    net = Net(name, model, "--shape=x=" + shape.format(f"{sizes[0]}..{sizes[-1]}"))
    session = peer(model)
    for size in sizes:
        x = dice.normal(size=[int(n) for n in shape.format(size).split("x")]).astype(np.float32)
        assert distance(net(size, x), session.run(None, {"x": x})[0]) < 1e-4
        pinned = Net(f"{name}_{size}", model, "--shape=x=" + shape.format(size))
        race(f"{name} {x.shape}:", ranged=partial(net, size, x), pinned=partial(pinned, x))


def resnet() -> None:
    model = given.work / "resnet18.onnx"
    if not model.exists():
        import torch
        import torchvision

        network, x = torchvision.models.resnet18().eval(), (torch.zeros(1, 3, 224, 224),)
        axes = {"x": {0: "N"}}
        torch.onnx.export(network, x, model, input_names=["x"], dynamic_axes=axes, dynamo=False)
    against_pinned("resnet18", model, "{}x3x224x224", [1, 2, 3, 5, 8])


def ocr() -> None:
    model = given.shared / "models/ocr_direction/model.onnx"
    against_pinned("ocr_direction", model, "1x3x48x{}", [48, 192, 333, 640])


def smollm2(exporter: str) -> None:
    model = given.models / "smollm2-optimum/model.onnx"
    model = model if exporter == "optimum" else decoders.exported(given.models, "fp32")
    session, prompt = peer(model), dice.integers(100, 30000, (1, 64))
    names = [port.name for port in session.get_inputs()]
    presents = [port.name for port in session.get_outputs()][1:]

    def build(length: int, *others: str) -> Net:
        flags = [CACHE, "--dim=sequence_length=1..64", f"--dim=past_sequence_length=0..{length}"]
        more = [f"--dim=total_sequence_length=1..{length}", "--dim=kv_cache_dim=64"]
        return Net(
            f"{exporter}_{length}_{len(others)}",
            model,
            *flags,
            *others,
            *more * (exporter != "optimum"),
        )

    def generate(net: Net | None, count: int, steps: int, said: list[int]) -> float:
        """The time of the prompt, or if there are further steps the least of theirs."""
        ids, past, times = prompt[:, :count].copy(), 0, []
        cache = {name: np.zeros((1, 3, 0, 64), np.float32) for name in names if "past" in name}
        if net:
            net.call("reset", net.state)
        said.clear()
        for _ in range(steps + 1):
            total = past + ids.size
            feed = {"input_ids": ids, "attention_mask": np.ones((1, total), np.int64)}
            feed |= {"position_ids": np.arange(past, total)[None]} if exporter == "optimum" else {}
            start = time.process_time()
            if net:
                logits = net(ids.size, *[total] * (exporter != "optimum"), *feed.values())
            else:
                logits, *later = session.run(None, feed | cache)
                olds = [name.replace("present", "past_key_values") for name in presents]
                cache = dict(zip(olds, later, strict=True))
            times.append(time.process_time() - start)
            said.append(int(logits.ravel()[(ids.size - 1) * 49152 :][:49152].argmax()))
            ids, past = np.array([[said[-1]]]), total
        return min(times[steps > 0 :])

    # Its weights are exactly bfloat16, and are stored so unless they are external.
    wide = build(512, "--weights=external")
    nets = {"room_512": build(512), "room_4096": build(4096), "external": wide, "onnxruntime": None}
    for title, count, steps in (("a prompt of 64", 64, 0), ("a token near 30", 28, 4)):
        said: dict[str, list[int]] = {name: [] for name in nets}
        jobs = {key: partial(generate, net, count, steps, said[key]) for key, net in nets.items()}
        race(f"SmolLM2 {exporter}, {title}:", **jobs)
        assert all(words == said["onnxruntime"] for words in said.values()), said


def whisper() -> None:
    """Thirty seconds of noise, and 25 tokens."""
    parts = ("encoder", "decoder", "decoder_with_past")
    files = [given.models / f"whisper/{part}_model.onnx" for part in parts]
    sessions = [peer(file) for file in files]
    crossing = [port.name for port in sessions[1].get_outputs() if ".encoder." in port.name]
    length = "--dim=encoder_sequence_length=1500"
    one = "--dim=decoder_sequence_length=1"
    encoder = Net("encoder", files[0])
    memory = Net("memory", files[1], length, one, *[f"--keep={name}" for name in crossing])
    cache = "--state=past_key_values.*.decoder.*=present.*.decoder.*"
    grows = "--dim=past_decoder_sequence_length=0..447"
    decoder = Net("decoder", files[2], length, one, cache, grows)
    features = dice.normal(size=(1, 80, 3000)).astype(np.float32)
    ours, theirs = [50258], [50258]

    def run_ours() -> None:
        del ours[1:]
        memory(np.array([ours]), encoder(features))
        decoder.call("reset", decoder.state)
        for _ in range(25):
            ours.append(int(decoder(np.array([ours[-1:]]), *memory.outputs).argmax()))

    def run_theirs() -> None:
        del theirs[1:]
        (hidden,) = sessions[0].run(None, {"input_features": features})
        feed, held = {"encoder_hidden_states": hidden}, {}
        for step in range(25):
            session = sessions[2 if step else 1]
            logits, *later = session.run(None, {"input_ids": np.array([theirs[-1:]])} | feed)
            for port, value in zip(session.get_outputs()[1:], later, strict=True):
                held[port.name.replace("present", "past_key_values")] = value
            feed = held
            theirs.append(int(logits.argmax()))

    race("Whisper-tiny:", ranged=run_ours, onnxruntime=run_theirs)
    assert ours == theirs, (ours, theirs)


def piper() -> None:
    voice = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
    model = Path(hf_hub_download("rhasspy/piper-voices", voice))
    net, session = Net("piper", model, "--dim=phonemes=1..400", "--capacity=1500"), peer(model)
    for count in (15, 290):
        ids = np.where(np.arange(count) % 2, 0, dice.integers(14, 60, (1, count)))
        without_noise = np.array([0, 1, 0], np.float32)
        feed = {"input": ids, "input_lengths": np.array([count]), "scales": without_noise}
        wanted = session.run(None, feed)[0].ravel()
        error = np.abs(net(count, *feed.values())[: wanted.size] - wanted).max()
        assert net.outputs[1][3] == wanted.size and error < 1e-2, error
        race(
            f"Piper, {wanted.size / 22050:.1f} s, off by {error:.1e}:",
            ranged=partial(net, count, *feed.values()),
            onnxruntime=partial(session.run, None, feed),
        )


JOBS: dict[str, Callable[[], None]] = {
    "minilm": minilm,
    "minilm-int8": partial(minilm, "model_quantized"),
    "resnet": resnet,
    "ocr": ocr,
    "optimum": partial(smollm2, "optimum"),
    "genai": partial(smollm2, "genai"),
    "whisper": whisper,
    "piper": piper,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("models", type=Path)
    parser.add_argument("jobs", nargs="*", help=" ".join(JOBS))
    parser.add_argument("--ingot", default="build/ingot")
    parser.add_argument("--work", type=Path, default=Path("build/bench-ranged"))
    parser.add_argument("--shared", type=Path, default=Path("../shared"))
    parser.add_argument("--rounds", type=int, default=20)
    parser.parse_args(namespace=given)
    given.work = given.work.resolve()
    given.work.mkdir(parents=True, exist_ok=True)
    for job in given.jobs or JOBS:
        JOBS[job]()
