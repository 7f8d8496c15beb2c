"""Turns case folders into XML cases, for `make test`. Usage: INGOT DESTINATION FOLDER..."""

import json
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
from case_files import Calls, write_xml_case

MOST_CALLS = 2


def calls_of(folder: Path, kind: str) -> Calls:
    sets = sorted(folder.glob("test_data_set_*"))[:MOST_CALLS]
    return [[np.load(path) for path in sorted(data.glob(f"{kind}_*.npy"))] for data in sets]


def store(ingot: str, folder: Path, case: Path) -> None:
    write_xml_case(ingot, folder, case, calls_of(folder, "input"), calls_of(folder, "output"))
    summary = json.loads(subprocess.check_output([ingot, "info", folder, "--json"]))
    text = case.read_text()
    for letter, ports in ("x", summary["inputs"]), ("y", summary["outputs"]):
        for position, port in enumerate(ports):
            word = rf'(?<=[" ]){re.escape(port["name"])}(?=[" ])'
            text = re.sub(r'(?<!op=")' + word, f"{letter}{position}", text)
    case.write_text(text)


if __name__ == "__main__":
    for path in map(Path, sys.argv[3:]):
        store(sys.argv[1], path, Path(sys.argv[2]) / f"{path.name}.xml")
