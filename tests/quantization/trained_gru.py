"""trained_gru.py INGOT FOLDER SHARED

Trains a GRU to tell four motions apart and quantises it. Then it and a QDQ sensor network must link
for a Cortex-M0+ with no float routine, and give the reference engine's bits there.
"""

import json
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import torch
from torch import nn

STEPS = 32
BOARD = Path("examples/cortex-m/board").resolve()


def motions(count: int) -> tuple[torch.Tensor, torch.Tensor]:
    """Three noisy axes that swing at one of four speeds."""
    classes = torch.randint(4, (count,))
    speeds = 0.3 + 0.15 * classes + 0.03 * torch.randn(count)
    angles = speeds[:, None, None] * torch.arange(STEPS)[:, None] + 7 * torch.rand(count, 1, 3)
    return angles.sin() * torch.rand(count, 1, 3) + 0.3 * torch.randn(count, STEPS, 3), classes


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.cell, self.head = nn.GRU(3, 24, batch_first=True), nn.Linear(24, 4)

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        return torch.as_tensor(self.head(self.cell(x)[0][:, -1]))


def train(path: Path) -> None:
    network = Network()
    optimizer = torch.optim.Adam(network.parameters(), 1e-2)
    for _ in range(500):
        x, classes = motions(64)
        optimizer.zero_grad()
        torch.autograd.backward(nn.functional.cross_entropy(network(x), classes))
        optimizer.step()
    torch.onnx.export(network.eval(), (motions(1)[0],), path, dynamo=False)


def check_on_board(ingot: Path, model: Path, folder: Path) -> None:
    options, source, image = (
        ["--integer-only", "--target=portable"],
        folder / "m.c",
        folder / "m.elf",
    )
    subprocess.run([ingot, "compile", model, *options, "-o", source], check=True)
    link = ["arm-none-eabi-gcc", "-mcpu=cortex-m0plus", "-Os", "-nostartfiles", "-Wl,-e,m_run"]
    subprocess.run([*link, source, "-o", image], check=True)
    symbols = subprocess.check_output(["arm-none-eabi-nm", image], text=True)
    assert "m_run" in symbols and not re.search(r"__aeabi_(c?[fd]|\w*2[fd])|[sd]f[23]\b", symbols)
    subprocess.run(["arm-none-eabi-size", image], check=True)
    board = [f"--cc={BOARD} m0plus cc", f"--runner={BOARD} m0plus run"]
    subprocess.run([ingot, "verify", model, *options, *board], check=True)


def main() -> None:
    ingot, folder, shared = (Path(argument).resolve() for argument in sys.argv[1:4])
    folder.mkdir(parents=True, exist_ok=True)
    torch.manual_seed(0)
    train(folder / "gru.onnx")
    for name, values in zip(
        ("seen", "unseen", "truth"), (motions(200)[0], *motions(2000)), strict=True
    ):
        np.save(folder / f"{name}.npy", values.numpy())
    subprocess.run(
        [ingot, "quantize", "gru.onnx", "--data=seen.npy", "-o", "gru.xml"], cwd=folder, check=True
    )
    compare = ["compare", "gru.onnx", "gru.xml", "--data=unseen.npy", "--truth=truth.npy", "--json"]
    (output,) = json.loads(subprocess.check_output([ingot, *compare], cwd=folder))["outputs"]
    print(output, flush=True)
    assert output["accuracy"] > output["reference_accuracy"] - 0.005 > 0.8
    check_on_board(ingot, folder / "gru.xml", folder)
    check_on_board(ingot, shared / "faults/slow/sensor_cnn_qdq/model.onnx", folder)


if __name__ == "__main__":
    main()
