"""calibration_cost.py INGOT FOLDER SHARED: the time and memory of quantising ResNet-18."""

import os
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np
from PIL import Image
from samples import crops, export_resnet18

NORMALIZATION = ["--mean=123.675,116.28,103.53", "--std=58.395,57.12,57.375"]


def main() -> None:
    ingot, folder, shared = (Path(argument).resolve() for argument in sys.argv[1:4])
    pictures = folder / "pictures"
    pictures.mkdir(parents=True, exist_ok=True)
    if not (folder / "float.onnx").exists():
        # A child's peak memory starts at this process's.
        with ProcessPoolExecutor() as pool:
            pool.submit(export_resnet18, folder / "float.onnx").result()
    for index, pixels in enumerate(crops(224, 224, lambda x: x)(shared, 100)):
        Image.fromarray(pixels.transpose(1, 2, 0).astype(np.uint8)).save(pictures / f"{index}.png")
    for count in 10, 100:
        data = [f"--data=pictures/{index}.png" for index in range(count)]
        command = [str(ingot), "quantize", "float.onnx", *data, *NORMALIZATION, "-o", "timed.xml"]
        start = time.monotonic()
        with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE) as process:
            _, status, usage = os.wait4(process.pid, 0)
        assert status == 0
        print(
            f"{count} pictures: {time.monotonic() - start:.1f} s, of which "
            f"{usage.ru_utime + usage.ru_stime:.1f} on the processor; {usage.ru_maxrss // 1024} MiB"
        )


if __name__ == "__main__":
    main()
