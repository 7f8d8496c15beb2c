"""against_quantize_static.py INGOT FOLDER SHARED [MODEL...]

Quantises each float model with ingot and with ONNX Runtime's quantize_static, by channel, on the
same samples, and compares the outputs' SQNR on others. ONNX Runtime's results are kept in FOLDER.
"""

import json
import logging
import subprocess
import sys
from pathlib import Path

import numpy as np
import onnxruntime
from onnxruntime import quantization
from samples import SUBJECTS, Array, Subject, write_float_model

LEAST_MEAN_GAIN, MOST_LOSS = 1.0, 0.5


def run_stream(model: Path, subject: Subject, samples: Array) -> tuple[list[dict[str, Array]], ...]:
    """Each call's inputs and outputs. Unoptimised, since fused products may saturate on x86."""
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.intra_op_num_threads, options.log_severity_level = 1, 3
    session = onnxruntime.InferenceSession(model, options)
    first, *others = session.get_inputs()
    states = {port.name: np.zeros(port.shape, np.float32) for port in others}
    names, feeds, results = [port.name for port in session.get_outputs()], [], []
    for sample in samples:
        feeds.append({first.name: sample[None], **states})
        results.append(dict(zip(names, session.run(names, feeds[-1]), strict=True)))
        states = {name: results[-1].pop(following) for name, following in subject.states.items()}
    return feeds, results


class Reader(quantization.CalibrationDataReader):  # type: ignore[misc]
    def __init__(self, feeds: list[dict[str, Array]]) -> None:
        self.feeds = iter(feeds)

    def get_next(self) -> dict[str, Array] | None:
        return next(self.feeds, None)


def decibels(wanted: list[dict[str, Array]], got: list[dict[str, Array]], name: str) -> float:
    signal, other = (
        np.array([call[name] for call in calls], np.float64) for calls in (wanted, got)
    )
    return float(10 * np.log10(np.sum(signal**2) / np.sum((other - signal) ** 2)))


def prepare(name: str, folder: Path, shared: Path) -> None:
    subject = SUBJECTS[name]
    samples = subject.draw(shared, subject.calibration + subject.held_out)
    calibration, held_out = np.split(samples, [subject.calibration])
    np.save(folder / "calibration.npy", calibration)
    np.save(folder / "held_out.npy", held_out)
    model, prepared, theirs = (folder / f"{stem}.onnx" for stem in ("float", "prepared", "theirs"))
    write_float_model(name, shared, (1, *samples.shape[1:]), model)
    quantization.quant_pre_process(model, prepared, subject.unfused, skip_symbolic_shape=True)
    feeds, _ = run_stream(model, subject, calibration)
    extra = {"QuantizeBias": not subject.float_bias}
    quantization.quantize_static(
        prepared, theirs, Reader(feeds), per_channel=True, extra_options=extra
    )
    wanted, got = (run_stream(each, subject, held_out)[1] for each in (model, theirs))
    (folder / "theirs.json").write_text(
        json.dumps({y: decibels(wanted, got, y) for y in wanted[0]})
    )


def quantize_with_ingot(ingot: str, name: str, folder: Path) -> dict[str, float]:
    states = [f"--state={x}={y}" for x, y in SUBJECTS[name].states.items()]

    def command(*arguments: str) -> bytes:
        return subprocess.check_output([ingot, *arguments, *states, "--json"], cwd=folder)

    command("quantize", "float.onnx", "--data", "calibration.npy", "-o", "ours.xml")
    report = json.loads(command("compare", "float.onnx", "ours.xml", "--data", "held_out.npy"))
    return {output["name"]: output["sqnr_db"] for output in report["outputs"]}


def main() -> int:
    logging.disable(logging.WARNING)
    ingot, root, shared = (Path(argument).resolve() for argument in sys.argv[1:4])
    gains = []
    print(f"{'mean SQNR of the outputs, dB':30} {'ingot':>7} {'theirs':>7} {'least gain':>11}")
    for name in sys.argv[4:] or SUBJECTS:
        folder = root / name
        folder.mkdir(parents=True, exist_ok=True)
        if not (folder / "theirs.json").exists():
            prepare(name, folder, shared)
        theirs = json.loads((folder / "theirs.json").read_text())
        ours = quantize_with_ingot(str(ingot), name, folder)
        pairs = np.array([(ours[output], theirs[output]) for output in theirs])
        gains.append(pairs[:, 0] - pairs[:, 1])
        means = pairs.mean(0)
        print(f"{name:30} {means[0]:7.1f} {means[1]:7.1f} {gains[-1].min():11.1f}", flush=True)
    mean, least = np.mean([gain.mean() for gain in gains]), min(gain.min() for gain in gains)
    print(f"the gain is {mean:.1f} dB on average, and at least {least:.1f} dB")
    return int(mean < LEAST_MEAN_GAIN or least < -MOST_LOSS)


if __name__ == "__main__":
    sys.exit(main())
