"""Writes case folders in which silero_vad and gtcrn process a whole clip, a data set to a frame.

The outputs are ONNX Runtime's, with its state fed back after each frame. The state itself is left
out of the data sets, as `--state` leaves it out of the signature.
"""

import argparse
import shutil
import wave
from pathlib import Path

import numpy as np
from folders import Array, open_session, write_data_set


def read_clip(path: Path) -> Array:
    with wave.open(str(path)) as clip:
        return np.frombuffer(clip.readframes(clip.getnframes()), "<i2").astype(np.float32) / 32768


def frames(samples: Array, length: int, step: int) -> Array:
    """Each has `step` new samples after the end of the one before, and silence comes first."""
    padded = np.pad(samples, (length - step, 0))
    return np.lib.stride_tricks.sliding_window_view(padded, length)[::step]


def spectra(samples: Array) -> Array:
    bins = np.fft.rfft(frames(samples, 512, 256) * np.sqrt(np.hanning(513)[:512]))
    return np.stack([bins.real, bins.imag], -1).astype(np.float32)[:, None, :, None]


def stream(model: Path, case: Path, signal: Array, constants: dict[str, Array]) -> None:
    """The first input and output are the signal's. Each further output is an input's next value."""
    session = open_session(model)
    first, *others = (port for port in session.get_inputs() if port.name not in constants)
    state = {
        port.name: np.zeros([size if isinstance(size, int) else 1 for size in port.shape], "f4")
        for port in others
    }
    for number, frame in enumerate(signal):
        result, *following = session.run(None, {first.name: frame} | state | constants)
        state = dict(zip(state, following, strict=True))
        write_data_set(case, {first.name: frame}, [result], number)
    shutil.copyfile(model, case / "model.onnx")
    print(f"{case}: {len(signal)} frames")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path, help="holds models/ and inputs/")
    parser.add_argument("folder", type=Path, help="emptied, then filled with the cases")
    arguments = parser.parse_args()
    shutil.rmtree(arguments.folder, ignore_errors=True)
    samples = read_clip(arguments.shared / "inputs/noisy_speech.wav")
    for name, signal, constants in (
        ("silero_vad", frames(samples, 576, 512)[:, None], {"sr": np.array(16000)}),
        ("gtcrn", spectra(samples), {}),
    ):
        model = arguments.shared / "models" / name / "model.onnx"
        stream(model, arguments.folder / name, signal, constants)


if __name__ == "__main__":
    main()
