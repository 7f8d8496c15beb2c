"""Compares ingot with OpenVINO on single layers, or on the models in a folder.

Usage: against_openvino.py layers INGOT WORK_FOLDER [STORE_FOLDER]
       against_openvino.py models INGOT WORK_FOLDER MODEL_FOLDER...
"""

import shutil
import sys
from pathlib import Path

import numpy as np
import onnx
from case_files import Array, verify, write_calls, write_xml_case
from layers import GROUPS, model_of
from peer import core, record, run, seeded

CALLS = 4


def check_layers(ingot: str, work: Path, store: str = "") -> int:
    """With `store`, each group's first call also becomes an XML case there."""
    folders = []
    for group in GROUPS:
        name, random = group.__name__, np.random.default_rng(1)
        model = model_of(name, list(group()))
        calls = [seeded(random, model, -2, 2) for _ in range(CALLS)]
        folders.append(record(work / name, model, calls))
        if store:
            path, first = work / name / "model.xml", calls[:1]
            write_xml_case(ingot, path, Path(store, f"{name}.xml"), first, run(path, first))
    return verify(ingot, folders)


def stored_input(path: Path) -> Array:
    return (
        np.load(path)
        if path.suffix == ".npy"
        else onnx.numpy_helper.to_array(onnx.load_tensor(path))
    )


def model_case(folder: Path, source: Path) -> Path:
    """IR is taken as it is, with seeded pixels. Another format is converted, with its inputs."""
    model = core.read_model(next(p for p in source.glob("model.*") if p.suffix != ".bin"))
    if not (source / "model.xml").exists():
        inputs = sorted(source.glob("test_data_set_0/input_*"), key=lambda p: int(p.stem[6:]))
        return record(folder, model, [[stored_input(path) for path in inputs]], half=True)
    shutil.copytree(source, folder, copy_function=shutil.copyfile)
    folder.chmod(0o755)
    random = np.random.default_rng(1)
    calls = [seeded(random, model, 0, 255) for _ in range(CALLS)]
    write_calls(folder, calls, run(folder / "model.xml", calls))
    return folder


def check_models(ingot: str, work: Path, *sources: str) -> int:
    return verify(ingot, [model_case(work / Path(s).name, Path(s)) for s in sources])


def main(kind: str, ingot: str, work: str, *rest: str) -> int:
    shutil.rmtree(work, ignore_errors=True)
    if kind == "layers":
        return check_layers(ingot, Path(work), *rest)
    return check_models(ingot, Path(work), *rest)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
