"""Checks examples/resnet18 against PyTorch, and what ingot makes of PyTorch's own files.

usage: interop_torch.py INGOT
"""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
import timm
import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file, save_file

NAME = "timm/resnet18.a1_in1k"
MODEL = "examples/resnet18/resnet18.xml"


def ingot(*arguments: str | Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run([sys.argv[1], *arguments], capture_output=True, text=True, check=False)


def check_record(folder: Path, record: Path) -> None:
    network = timm.create_model("resnet18").eval()
    network.load_state_dict(load_file(record))
    image = torch.randn(1, 3, 224, 224, generator=torch.Generator().manual_seed(0))
    expected = network(image).detach().numpy()
    np.save(folder / "image.npy", image.numpy())
    done = ingot(
        "run", MODEL, "--record", record, "--input", folder / "image.npy", "--output-dir", folder
    )
    assert done.returncode == 0 and "warning" not in done.stderr, done.stderr
    actual = np.load(folder / "output_0.npy")
    np.testing.assert_allclose(actual, expected, rtol=1e-4, atol=1e-4)
    print(f"ok {record.name}: the logits differ by at most {np.abs(actual - expected).max():.1e}")


with tempfile.TemporaryDirectory() as temporary:
    work = Path(temporary)
    original = Path(shutil.copy(hf_hub_download(NAME, "model.safetensors"), work))
    check_record(work, original)
    weights = load_file(original)
    save_file({key: value.bfloat16() for key, value in weights.items()}, work / "bf16.safetensors")
    check_record(work, work / "bf16.safetensors")
    torch.save(weights, work / "model.pt")
    refusal = ingot("check", MODEL, "--record", work / "model.pt")
    assert refusal.returncode == 1 and "safetensors.torch.save_file" in refusal.stderr
    print("ok model.pt is refused with the recipe")
