"""Times SmolLM2-135M with narrow weights beside ONNX Runtime and llama.cpp, on one thread.

Each engine reads a prompt of 64 tokens and then writes 32, in turns. A figure is the least of the
rounds, by the wall clock. What MODELS lacks is made there. Exits with 1 if they disagree."""

import argparse
import ctypes
import gc
import json
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

import decoders
import numpy as np
import onnx
import onnxruntime
from ranged import CACHE, Array, Net, distance, given, peer, room
from tokenizers import Tokenizer

PROMPT, WRITTEN = 64, 32
ROOM = PROMPT + WRITTEN
TEXT = (
    "<|im_start|>system\nYou are a helpful assistant, who answers in full sentences and gives the "
    "reasons for each answer.<|im_end|>\n<|im_start|>user\nI am writing a short article for the "
    "newspaper of my school, and I need your help with its first paragraph. Please explain why the "
    "sky is blue by day, and why it turns red in the evening.<|im_end|>\n<|im_start|>assistant\n"
)

# Takes the new tokens and how many there are in all, and gives the logits of the last.
Step = Callable[[Array, int], Array]


class Decoder:
    def __init__(self, name: str) -> None:
        self.name, self.path = name, decoders.exported(given.models, name)
        self.config = json.loads((decoders.source(given.models) / "config.json").read_text())
        self.dtype = np.float16 if name == "fp16" else np.float32
        graph = onnx.load(self.path, load_external_data=False).graph
        self.has_positions = any(port.name == "position_ids" for port in graph.input)
        self.shares_cache = any(node.op_type == "GroupQueryAttention" for node in graph.node)
        presents = [port.name for port in graph.output][1:]
        self.caches = {name.replace("present", "past_key_values"): name for name in presents}

    def feed(self, ids: Array, total: int) -> dict[str, Array]:
        feed = {"input_ids": ids, "attention_mask": np.ones((1, total), np.int64)}
        positions = {"position_ids": np.arange(total - ids.size, total)[None]}
        return feed | positions if self.has_positions else feed

    def cache(self, length: int) -> Array:
        heads = self.config["num_key_value_heads"]
        return np.zeros((1, heads, length, decoders.head_size(self.config)), self.dtype)


def ingot(model: Decoder) -> Step:
    sizes = {
        "sequence_length": f"1..{PROMPT}",
        "past_sequence_length": f"0..{ROOM}",
        "total_sequence_length": f"1..{ROOM}",
        "kv_cache_dim": decoders.head_size(model.config),
    }
    flags = [f"--dim={key}={value}" for key, value in sizes.items()]
    net, words = Net(model.name, model.path, CACHE, *flags), model.config["vocab_size"]

    def step(ids: Array, total: int) -> Array:
        if total == ids.size:
            net.call("reset", net.state)
        logits = net(ids.size, total, *model.feed(ids, total).values()).view(model.dtype)
        return logits[(ids.size - 1) * words :][:words]

    return step


def copying(model: Decoder, may_saturate: bool = True) -> Step:
    session, held = peer(model.path, may_saturate=may_saturate), {}

    def step(ids: Array, total: int) -> Array:
        if total == ids.size:
            held.update(dict.fromkeys(model.caches, model.cache(0)))
        logits, *later = session.run(None, model.feed(ids, total) | held)
        held.update(zip(model.caches, later, strict=True))
        return np.asarray(logits[0, -1])

    return step


def in_place(model: Decoder) -> Step:
    """With each cache bound as both input and output, as ONNX Runtime GenAI has it."""
    session, values = peer(model.path), []
    binding = session.io_binding()
    binding.bind_output("logits")
    for past, present in model.caches.items():
        values.append(onnxruntime.OrtValue.ortvalue_from_numpy(model.cache(ROOM)))
        binding.bind_ortvalue_input(past, values[-1])
        binding.bind_ortvalue_output(present, values[-1])

    def step(ids: Array, total: int) -> Array:
        feed = model.feed(ids, total)
        for name, value in feed.items():
            binding.bind_cpu_input(name, value)
        binding.bind_output("logits")
        session.run_with_iobinding(binding)
        return np.asarray(binding.get_outputs_as_ortvaluevector()[0].numpy()[0, -1])

    return step


def generate(step: Step, prompt: Array) -> tuple[float, float, list[int]]:
    """The seconds of the prompt and of the average token, and what was written."""
    ids, times, said = prompt, [], []
    for total in range(PROMPT, ROOM + 1):
        start = time.perf_counter()
        logits = step(ids, total)
        times.append(time.perf_counter() - start)
        said.append(int(logits.argmax()))
        ids = np.array([said[-1:]])
    return times[0], sum(times[1:]) / WRITTEN, said


def resident(field: str) -> int:
    found = re.search(rf"{field}:\s*(\d+) kB", Path("/proc/self/status").read_text())
    assert found
    return 1024 * int(found[1])


def started(make: Callable[[Decoder], Step], model: Decoder, prompt: Array) -> tuple[Step, int]:
    """An engine, and the most that it added to this process while it loaded and wrote a text."""
    gc.collect()  # or the last model, freed meanwhile, would hide what this one adds
    ctypes.CDLL(None).malloc_trim(0)
    Path("/proc/self/clear_refs").write_text("5")
    before, step = resident("VmRSS"), make(model)
    generate(step, prompt)
    return step, resident("VmHWM") - before


def bytes_used(library: Path, step: Step, prompt: Array) -> int:
    """The pages of it that one token touches: not those of a table that is only gathered from."""
    step(prompt, PROMPT)
    Path("/proc/self/clear_refs").write_text("1")
    step(prompt[:, :1], PROMPT + 1)
    pattern = re.escape(str(library)) + r"\n.*?Referenced:\s*(\d+) kB"
    found = re.findall(pattern, Path("/proc/self/smaps").read_text(), re.DOTALL)
    return 1024 * sum(map(int, found))


def llama_token(model: Path) -> float:
    sizes = ["-t", "1", "-p", "0", "-d", str(PROMPT), "-n", str(WRITTEN), "-r", "2"]
    command = ["llama-bench", "-m", str(model), "-o", "json", *sizes]
    report = json.loads(subprocess.run(command, check=True, capture_output=True).stdout)
    return float(min(report[0]["samples_ns"])) / 1e9 / WRITTEN


def reader(size: int) -> Callable[[], float]:
    """Times the quickest of several ways just to read so many bytes."""
    library, data = given.work / "reading.so", room(size)
    source = Path(__file__).with_name("reading.c")
    subprocess.run(["cc", "-O2", "-march=native", "-shared", source, "-o", library], check=True)
    code = ctypes.CDLL(str(library))
    data[:] = 1

    def seconds(streams: int, ahead: int) -> float:
        start = time.perf_counter()
        code.read_all(ctypes.c_void_p(data.ctypes.data), ctypes.c_size_t(size), streams, ahead)
        return time.perf_counter() - start

    return lambda: min(seconds(n, ahead) for n in (1, 4, 8) for ahead in (0, 2048, 8192))


def is_near(ours: Step, theirs: Step, prompt: Array) -> bool:
    """With one scale for a whole tensor, an activation that rounds the other way changes the text.
    So this asks that the logits be nearer to ONNX Runtime's than those are to float32's."""
    own, wanted, exact = (step(prompt, PROMPT) for step in (ours, theirs, copying(Decoder("fp32"))))
    error, allowed = distance(own, wanted), distance(wanted, exact)
    print(f"  logits {error:.2g} from ONNX Runtime's, which are {allowed:.2g} from float32's")
    return error < allowed


def measure(model: Decoder) -> bool:
    tokenizer = Tokenizer.from_file(str(decoders.source(given.models) / "tokenizer.json"))
    name, prompt = model.name, np.array([tokenizer.encode(TEXT).ids[-PROMPT:]])
    ours, our_peak = started(ingot, model, prompt)
    ways: list[Callable[[Decoder], Step]] = [copying, in_place] if model.shares_cache else [copying]
    theirs, their_peaks = zip(*(started(way, model, prompt) for way in ways), strict=True)
    gguf = decoders.q4_0(given.models) if name == "int4" and shutil.which("llama-bench") else None
    library = given.work / f"{name}.so"
    weights, read = library.stat().st_size, bytes_used(library, ours, prompt)
    reading, our_runs, their_runs, reads, llamas = reader(read), [], [], [], []
    for _ in range(given.rounds):
        our_runs.append(generate(ours, prompt))
        their_runs += [generate(step, prompt) for step in theirs]
        reads.append(reading())
        llamas += [llama_token(gguf)] if gguf else []

    stored = sum(file.stat().st_size for file in model.path.parent.glob("model.onnx*"))
    print(f"{name}: file {stored / 1e6:.1f} MB, built {weights / 1e6:.1f} ({weights / stored:.2f})")
    print(f"  peak RAM {our_peak / 1e6:.0f} MB, ONNX Runtime {min(their_peaks) / 1e6:.0f}")
    prompts = [1e3 * min(run[0] for run in runs) for runs in (our_runs, their_runs)]
    tokens = [1e3 * min(run[1] for run in runs) for runs in (our_runs, their_runs)]
    for title, (own, other) in {"prompt": prompts, "token": tokens}.items():
        print(f"  {title} {own:.2f} ms, ONNX Runtime {other:.2f} ({other / own:.2f})")
    if llamas:
        print(f"  token of llama.cpp {1e3 * min(llamas):.2f} ({1e3 * min(llamas) / tokens[0]:.2f})")
    elif name == "int4":
        print("  skipped: llama-bench is not on the path")
    share, rate = 1e3 * min(reads) / tokens[0], read / min(reads) / 1e9
    print(f"  {read / 1e6:.0f} MB a token, at {share:.0%} of one core's {rate:.1f} GB/s")
    texts = {tokenizer.decode(run[2]) for run in our_runs + their_runs}
    print("  the same text:" if len(texts) == 1 else "  the texts differ:", *texts, flush=True)
    if name == "dynamic":
        return is_near(ours, copying(model, may_saturate=False), prompt)
    return len(texts) == 1


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("models", type=Path)
    parser.add_argument("formats", nargs="*", help=" ".join(decoders.FORMATS))
    parser.add_argument("--ingot", default="build/ingot")
    parser.add_argument("--work", type=Path, default=Path("build/bench-decoding"))
    parser.add_argument("--rounds", type=int, default=7)
    parser.parse_args(namespace=given)
    given.work = given.work.resolve()
    given.work.mkdir(parents=True, exist_ok=True)
    agreements = [measure(Decoder(name)) for name in given.formats or decoders.FORMATS]
    sys.exit(not all(agreements))
