"""Trains model.xml's parameters on Fashion-MNIST, and saves the first test picture beside them."""

import gzip
from collections import OrderedDict
from pathlib import Path

import numpy as np
import torch
from PIL import Image
from safetensors.torch import save_file
from torch import nn

DATA = Path("/usr/share/datasets/fashion-mnist")  # Debian's dataset-fashion-mnist
HERE = Path(__file__).parent
EPOCHS = 6
BATCH = 128


def load(split: str) -> tuple[torch.Tensor, torch.Tensor]:
    """The pictures, with pixels 0-255, and their labels."""

    def read(kind: str, header: int) -> torch.Tensor:
        data = gzip.decompress((DATA / f"{split}-{kind}-ubyte.gz").read_bytes())
        return torch.tensor(np.frombuffer(data, np.uint8, offset=header))

    return read("images-idx3", 16).reshape(-1, 1, 28, 28), read("labels-idx1", 8).long()


def network() -> nn.Module:
    """The layers of model.xml under the same names, without its Div and Softmax."""
    layers: dict[str, nn.Module] = {
        "edges": nn.Conv2d(1, 16, 3, padding=1),
        "relu1": nn.ReLU(),
        "pool1": nn.MaxPool2d(2),
        "parts": nn.Conv2d(16, 32, 3, padding=1),
        "relu2": nn.ReLU(),
        "pool2": nn.MaxPool2d(2),
        "flatten": nn.Flatten(),
        "classes": nn.Linear(1568, 10),
    }
    return nn.Sequential(OrderedDict(layers))


def train(model: nn.Module) -> None:
    pictures, labels = load("train")
    optimizer = torch.optim.AdamW(model.parameters())
    steps = EPOCHS * -(-len(labels) // BATCH)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 1e-2, total_steps=steps)
    for _ in range(EPOCHS):
        for batch in torch.randperm(len(labels)).split(BATCH):
            optimizer.zero_grad()
            loss = nn.functional.cross_entropy(model(pictures[batch] / 255), labels[batch])
            torch.autograd.backward(loss)
            optimizer.step()
            schedule.step()


def main() -> None:
    torch.manual_seed(0)
    torch.set_num_threads(1)
    model = network()
    train(model)
    save_file(model.state_dict(), HERE / "model.safetensors")

    pictures, labels = load("t10k")
    with torch.no_grad():
        probabilities = model(pictures / 255).softmax(1)
    print(f"test accuracy: {(probabilities.argmax(1) == labels).float().mean():.2%}")
    print(f"picture.png has label {labels[0]}; PyTorch gives {probabilities[0].tolist()}")
    Image.fromarray(pictures[0, 0].numpy()).save(HERE / "picture.png")


if __name__ == "__main__":
    main()
