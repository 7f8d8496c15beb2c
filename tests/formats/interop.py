"""Checks that ingot and Python's numpy, safetensors and Pillow read each other's files.

usage: interop.py INGOT
"""

import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import numpy as np
import safetensors.numpy
from numpy.typing import NDArray
from PIL import Image

Array = NDArray[Any]
TYPES = ["bool", "float16", "float32", "float64"] + [
    f"{sign}int{bits}" for sign in ("", "u") for bits in (8, 16, 32, 64)
]
random = np.random.default_rng(0)


def ingot(*arguments: str | Path) -> str:
    done = subprocess.run([sys.argv[1], *arguments], capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    return done.stdout + done.stderr


def assert_same(actual: Array, expected: Array) -> None:
    assert (actual.dtype, actual.shape) == (expected.dtype, expected.shape)
    assert actual.tobytes() == expected.tobytes()


def check_records(folder: Path) -> None:
    arrays: dict[str, Any] = {
        f"layer/{name}.é": (random.random((3, 5)) * 100).astype(name) for name in TYPES
    }
    arrays |= {"scalar": np.array(-0.0, "float32"), "vector": np.array([np.nan, np.inf])}
    safetensors.numpy.save_file(arrays, folder / "theirs.safetensors", metadata={"a": "b"})
    np.savez(folder / "stored.npz", **arrays)
    np.savez_compressed(folder / "deflated.npz", **arrays)
    model = folder / "parameters.xml"
    parameters = "".join(f'<parameter name="{name}"/>' for name in arrays)
    model.write_text(f'<graph>{parameters}<output name="scalar"/></graph>', encoding="utf-8")
    for record in ("theirs.safetensors", "stored.npz", "deflated.npz"):
        for form, load in (("safetensors", safetensors.numpy.load_file), ("npz", np.load)):
            options = ("--record-format", form, "-o", folder / "ours.xml")
            ingot("convert", model, "--record", folder / record, *options)
            ours = dict(load(folder / f"ours.{form}"))
            assert ours.keys() == arrays.keys()
            for name, array in arrays.items():
                assert_same(ours[name], array)
    ingot("convert", folder / "ours.xml", "--record-precision", "half", "-o", folder / "half.xml")
    half = safetensors.numpy.load_file(folder / "half.safetensors")
    assert_same(half["layer/float64.é"], arrays["layer/float64.é"].astype("float16"))
    assert_same(half["layer/int64.é"], arrays["layer/int64.é"].astype("int16"))


def through_identity(path: Path, type_name: str, shape: tuple[int, ...]) -> Array:
    model = path.parent / "identity.xml"
    model.write_text(
        f'<graph><input name="x" type="{type_name}" shape="{" ".join(map(str, shape))}"/>'
        '<node op="Identity" inputs="x" outputs="y"/><output name="y"/></graph>'
    )
    ingot("run", model, "--engine", "reference", "--input", path, "--output-dir", path.parent)
    return np.asarray(np.load(path.parent / "output_0.npy"))


def check_arrays(folder: Path) -> None:
    path = folder / "an input.npy"
    for name in TYPES:
        array = (random.random((2, 3, 4)) * 100).astype(name)
        swapped = array.astype(array.dtype.newbyteorder(">"))
        for version, form in enumerate((array, np.asfortranarray(array), swapped), start=1):
            with path.open("wb") as file:
                np.lib.format.write_array(file, form, version=(version, 0))
            assert_same(through_identity(path, name, array.shape), array)
    wide = random.random(5)
    np.save(path, wide)
    assert_same(through_identity(path, "float32", wide.shape), wide.astype("float32"))


def check_pictures(folder: Path) -> None:
    path = folder / "picture.png"
    grey = random.integers(0, 256, (40, 60), dtype="uint8")
    picture = Image.fromarray(grey)
    forms = [picture.convert(mode) for mode in ("L", "LA", "P", "RGB", "RGBA")]
    for form in [*forms, Image.fromarray(grey.astype("uint16") * np.uint16(257))]:
        form.save(path)
        assert_same(through_identity(path, "uint8", (3, 40, 60)), np.stack([grey] * 3))
    # Pillow weighs the pixels at the very edge differently.
    for height, width in ((17, 23), (90, 100)):
        expected = picture.convert("F").resize((width, height), Image.Resampling.BILINEAR)
        actual = through_identity(path, "float32", (height, width))
        np.testing.assert_allclose(actual[1:-1, 1:-1], np.asarray(expected)[1:-1, 1:-1], atol=0.01)


for check in (check_records, check_arrays, check_pictures):
    with tempfile.TemporaryDirectory() as temporary:
        check(Path(temporary))
    print("ok", check.__name__)
