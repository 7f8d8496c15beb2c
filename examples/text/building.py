"""Exports models, compiles them with ingot, and builds the examples' C programs. What is in the
work folder already is not made again."""

import os
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
WORK = Path(os.environ.get("WORK", HERE.parents[1] / "build/text")).resolve()
INGOT = os.environ.get("INGOT", str(HERE.parents[1] / "build/ingot"))


def export(name: str, task: str, folder: str) -> Path:
    if not (WORK / folder).exists():
        command = [sys.executable, "-m", "optimum.exporters.onnx", "--model", name, "--task", task]
        subprocess.run([*command, WORK / "unfinished"], check=True, stdout=sys.stderr)
        (WORK / "unfinished").rename(WORK / folder)
    return WORK / folder


def build(program: str, **models: list[str | Path]) -> None:
    """Each keyword names a model, and gives its file and its flags."""
    if (WORK / program).exists():
        return
    WORK.mkdir(parents=True, exist_ok=True)
    sources = [WORK / f"{name}.c" for name in models]
    for source, words in zip(sources, models.values(), strict=True):
        subprocess.run([INGOT, "compile", *words, "--weights=embed", "-o", source], check=True)
    command: list[str | Path] = ["cc", "-O2", f"-I{WORK}", HERE / f"{program}.c", *sources, "-lm"]
    subprocess.run([*command, "-o", WORK / program], check=True)


def run(program: str, numbers: list[int], data: bytes = b"") -> list[str]:
    """Gives the words that the program prints."""
    command = [str(WORK / program), *map(str, numbers)]
    done = subprocess.run(command, cwd=WORK, input=data, stdout=subprocess.PIPE, check=False)
    if done.returncode:
        sys.exit(done.returncode)
    return done.stdout.decode().split()
