"""against_genai.py INGOT FOLDER FLOAT INT4

Compares --scheme weights-int4 with onnxruntime-genai's own int4 file, by size and by distance from
the float logits. FLOAT and INT4 are its builder's folders for SmolLM2, at `-p fp32` and `-p int4`.
"""

import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
from samples import Array
from tokenizers import Tokenizer

TOKENS, PROMPTS = 64, 8


def run_peer(model: Path, prompts: Array, past: dict[str, Array]) -> Array:
    session = onnxruntime.InferenceSession(model)
    given = {"attention_mask": np.ones((1, TOKENS), np.int64), **past}
    return np.array([session.run(["logits"], {"input_ids": x, **given})[0] for x in prompts])


def without_accuracy_level(model: Path, path: Path) -> Path:
    """The peer at its most exact: by default it rounds its activations to int8 too."""
    graph = onnx.load(model)
    for node in graph.graph.node:
        for attribute in node.attribute:
            if attribute.name == "accuracy_level":
                attribute.i = 0
    path.with_suffix(".data").unlink(missing_ok=True)
    onnx.save(graph, path, save_as_external_data=True, location=path.with_suffix(".data").name)
    return path


def main() -> int:
    ingot, folder, floats, theirs = (Path(argument).resolve() for argument in sys.argv[1:5])
    folder.mkdir(parents=True, exist_ok=True)
    text = (
        Path("/usr/share/common-licenses/GPL-3").read_text()[2000:4000]
        + Path("README.md").read_text()
    )
    tokens = Tokenizer.from_file(str(floats / "tokenizer.json")).encode(" ".join(text.split())).ids
    prompts = np.array(tokens[: TOKENS * PROMPTS], np.int64).reshape(PROMPTS, 1, TOKENS)
    inputs = onnx.load(floats / "model.onnx", load_external_data=False).graph.input
    past = {
        x.name: np.zeros((1, 3, 0, 64), np.float32) for x in inputs if x.name.startswith("past")
    }
    np.save(folder / "prompts.npy", prompts)
    np.save(folder / "empty.npy", np.zeros((1, 3, 0, 64), np.float32))
    options = [
        "--data",
        f"input_ids={folder}/prompts.npy",
        "--keep=logits",
        "--const=attention_mask=1",
    ]
    options += [
        f"--shape=attention_mask=1x{TOKENS}",
        *(f"--const={x}={folder}/empty.npy" for x in past),
    ]
    model, ours = floats / "model.onnx", folder / "int4.xml"
    subprocess.run([ingot, "quantize", model, "--scheme=weights-int4", "-o", ours], check=True)
    report = json.loads(
        subprocess.check_output([ingot, "compare", model, ours, *options, "--json"])
    )
    size, decibels = report["model"]["file_bytes"], report["outputs"][0]["sqnr_db"]
    agreement = report["outputs"][0]["top1_agreement"]
    print(f"ingot: {size:,} bytes, {decibels:.2f} dB, top-1 {agreement:.1%}")

    wanted, fine = run_peer(model, prompts, past), True
    their_size = sum(path.stat().st_size for path in theirs.glob("model.onnx*"))
    exact = without_accuracy_level(theirs / "model.onnx", folder / "exact.onnx")
    for name, path in ("genai", theirs / "model.onnx"), ("with float activations", exact):
        got = run_peer(path, prompts, past)
        ratio = np.sum(wanted**2, dtype=np.float64) / np.sum((got - wanted) ** 2, dtype=np.float64)
        agreement = np.mean(got.argmax(-1) == wanted.argmax(-1))
        print(f"{name}: {their_size:,} bytes, {10 * np.log10(ratio):.2f} dB, top-1 {agreement:.1%}")
        fine &= size <= their_size and decibels >= 10 * np.log10(ratio)
    return int(not fine)


if __name__ == "__main__":
    sys.exit(main())
