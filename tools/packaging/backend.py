"""The build backend that pip calls. `make python-tree` lays the package out, and this packs it.

As a program, it makes the wheel that needs no Debian package: backend.py TREE FOLDER
"""

import base64
import hashlib
import os
import re
import subprocess
import sys
import sysconfig
import tarfile
import tempfile
import zipfile
from io import BytesIO
from pathlib import Path

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

PROJECT = tomllib.loads(Path("pyproject.toml").read_text())["project"]
HEADER = Path("compiler/driver/ingot.h").read_text()
VERSION = re.findall(r'#define INGOT_VERSION "(.*)"', HEADER)[0]
STEM = f"{PROJECT['name']}-{VERSION}"
BUILD = Path(os.environ.get("BUILD", "build"))

# The bytes and the mode of each file, by its name in the wheel.
Files = dict[str, tuple[bytes, int]]


def metadata() -> bytes:
    lines = [
        "Metadata-Version: 2.1",
        f"Name: {PROJECT['name']}",
        f"Version: {VERSION}",
        f"Summary: {PROJECT['description']}",
        f"Requires-Python: {PROJECT['requires-python']}",
        *(f"Requires-Dist: {package}" for package in PROJECT["dependencies"]),
    ]
    for extra, packages in PROJECT["optional-dependencies"].items():
        lines.append(f"Provides-Extra: {extra}")
        lines += (f"Requires-Dist: {package}; extra == '{extra}'" for package in packages)
    lines.append("Description-Content-Type: text/markdown")
    return "\n".join(lines).encode() + b"\n\n" + Path(PROJECT["readme"]).read_bytes()


def read_tree(tree: Path) -> Files:
    paths = (path for path in sorted(tree.rglob("*")) if path.is_file())
    return {
        str(path.relative_to(tree)): (path.read_bytes(), path.stat().st_mode)
        for path in paths
        if "__pycache__" not in path.parts
    }


def write_wheel(path: Path, files: Files) -> None:
    record, lines = f"{STEM}.dist-info/RECORD", []
    files.pop(record, None)
    for name, (data, _) in files.items():
        digest = base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()
        lines.append(f"{name},sha256={digest},{len(data)}\n")
    files[record] = ("".join(lines) + f"{record},,\n").encode(), 0o100644
    with zipfile.ZipFile(path, "w") as wheel:
        for name, (data, mode) in files.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = mode << 16
            wheel.writestr(entry, data, zipfile.ZIP_DEFLATED)


def pack(tree: Path, folder: Path) -> Path:
    tag = "py3-none-" + re.sub(r"\W", "_", sysconfig.get_platform())
    about = f"Wheel-Version: 1.0\nGenerator: ingot\nRoot-Is-Purelib: false\nTag: {tag}\n"
    files = read_tree(tree)
    files[f"{STEM}.data/scripts/ingot"] = files["ingot/__main__.py"][0], 0o100755
    files[f"{STEM}.dist-info/METADATA"] = metadata(), 0o100644
    files[f"{STEM}.dist-info/WHEEL"] = about.encode(), 0o100644
    path = folder / f"{STEM}-{tag}.whl"
    write_wheel(path, files)
    return path


def make(goal: str) -> None:
    subprocess.run(["make", goal, f"BUILD={BUILD}"], check=True)


def build_wheel(
    wheel_directory: str, config_settings: object = None, metadata_directory: object = None
) -> str:
    make("python-tree")
    return pack(BUILD / "python", Path(wheel_directory)).name


def build_sdist(sdist_directory: str, config_settings: object = None) -> str:
    make("dist")
    name, about = f"{STEM}.tar.gz", metadata()
    with (
        tarfile.open(BUILD / name) as old,
        tarfile.open(Path(sdist_directory, name), "w:gz") as new,
    ):
        for member in old:
            new.addfile(member, old.extractfile(member) if member.isfile() else None)
        entry = tarfile.TarInfo(f"{STEM}/PKG-INFO")
        entry.size = len(about)
        new.addfile(entry, BytesIO(about))
    return name


def originals(tree: Path, copies: list[str]) -> list[str]:
    """The system's libraries of which auditwheel made these copies, such as libxml2-0a1b.so.2."""
    linked = subprocess.check_output(["ldd", tree / "ingot/ingot"], text=True)
    paths = {Path(path).name.partition(".so")[0]: path for path in re.findall(r"=> (/\S+)", linked)}
    return [paths[re.sub(r"-\w+(?=\.)", "", name).partition(".so")[0]] for name in copies]


def repair(tree: Path, folder: Path) -> Path:
    """auditwheel copies the libraries in, and their licences then join them."""
    with tempfile.TemporaryDirectory() as temporary:
        work = Path(temporary)
        path = f"{Path(sys.executable).parent}:{os.environ['PATH']}"  # for its patchelf
        command = [sys.executable, "-m", "auditwheel", "repair", "-w", str(work / "out")]
        subprocess.run([*command, pack(tree, work)], check=True, env=os.environ | {"PATH": path})
        (repaired,) = (work / "out").iterdir()
        with zipfile.ZipFile(repaired) as wheel:
            entries = (entry for entry in wheel.infolist() if not entry.is_dir())
            files = {e.filename: (wheel.read(e), e.external_attr >> 16) for e in entries}
        copies = [Path(name).name for name in files if name.startswith("ingot.libs/")]
        notices = work / "notices/ingot/licenses"
        subprocess.run(
            ["tools/packaging/notices.sh", notices, *originals(tree, copies)], check=True
        )
        write_wheel(folder / repaired.name, read_tree(work / "notices") | files)
        return folder / repaired.name


if __name__ == "__main__":
    print("wrote", repair(Path(sys.argv[1]), Path(sys.argv[2])))
