"""Exports well-known networks with both of PyTorch's exporters, as case folders.

The outputs are ONNX Runtime's.
The weights come from Hugging Face, but for EfficientNet's, which are seeded. MiniLM and the Piper
voice are the files that their publishers exported. A case that is already in the folder is not
made again.
"""

import argparse
import shutil
from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch
import torchvision
import transformers
from folders import Array, run_onnx_runtime, write_data_set
from huggingface_hub import hf_hub_download

TOKENS, PADDING = 24, 5

Inputs = dict[str, torch.Tensor]
Network = tuple[torch.nn.Module, Inputs]


class FirstOutput(torch.nn.Module):
    """Gives a Transformers model positional inputs and a plain tensor as its result."""

    def __init__(self, model: torch.nn.Module, inputs: Inputs) -> None:
        super().__init__()
        self.model, self.names = model, list(inputs)

    def forward(self, *inputs: torch.Tensor) -> torch.Tensor:
        result: torch.Tensor = self.model(**dict(zip(self.names, inputs, strict=True)))[0]
        return result


def wrapped(model: torch.nn.Module, inputs: Inputs) -> Network:
    return FirstOutput(model, inputs), inputs


def sentence() -> Inputs:
    mask = (torch.arange(TOKENS) < TOKENS - PADDING).long()[None]
    return {"input_ids": torch.randint(1000, 30000, (1, TOKENS)), "attention_mask": mask}


def vit_base() -> Network:
    model = transformers.ViTForImageClassification.from_pretrained("google/vit-base-patch16-224")
    return wrapped(model, {"pixel_values": torch.randn(1, 3, 224, 224)})


def whisper_tiny_encoder() -> Network:
    model = transformers.WhisperModel.from_pretrained("openai/whisper-tiny").get_encoder()
    return wrapped(model, {"input_features": torch.randn(1, 80, 3000)})


def distilgpt2() -> Network:
    model = transformers.GPT2LMHeadModel.from_pretrained("distilbert/distilgpt2", use_cache=False)
    return wrapped(model, sentence())


def efficientnet_b0() -> Network:
    model, image = torchvision.models.efficientnet_b0(), torch.randn(1, 3, 224, 224)
    # With the statistics it starts with, the signal dies out and any result would agree.
    for layer in model.modules():
        if isinstance(layer, torch.nn.BatchNorm2d):
            layer.momentum = 1.0
    with torch.no_grad():
        model.train()(torch.cat([image, torch.randn(3, 3, 224, 224)]))
    return model, {"image": image}


NETWORKS: list[Callable[[], Network]] = [
    distilgpt2,
    efficientnet_b0,
    vit_base,
    whisper_tiny_encoder,
]
EXPORTERS = {"torchscript": False, "dynamo": True}


def record(case: Path, inputs: Inputs) -> None:
    arrays: dict[str, Array] = {name: np.asarray(tensor) for name, tensor in inputs.items()}
    write_data_set(case, arrays, run_onnx_runtime(case / "model.onnx", arrays))


def is_new(case: Path) -> bool:
    case.mkdir(parents=True, exist_ok=True)
    torch.manual_seed(0)
    return not (case / "test_data_set_0").exists()


def export(
    folder: Path, network: Callable[[], Network], exporter: str, opset: int | None = None
) -> None:
    """Given an opset, it also leaves the inputs' sizes symbolic, but for an image's channels."""
    case = folder / f"{network.__name__}_{exporter}"
    if is_new(case):
        model, inputs = network()
        symbols = {
            name: {axis: f"{name}_{axis}" for axis in range(x.dim()) if x.dim() < 4 or axis != 1}
            for name, x in inputs.items()
        }
        torch.onnx.export(
            model.eval(),
            tuple(inputs.values()),
            case / "model.onnx",
            input_names=list(inputs),
            dynamo=EXPORTERS[exporter],
            opset_version=opset,
            dynamic_axes=symbols if opset else None,
            verbose=False,
        )
        record(case, inputs)


def minilm(folder: Path) -> None:
    case = folder / "minilm"
    if is_new(case):
        published = hf_hub_download("Xenova/all-MiniLM-L6-v2", "onnx/model.onnx")
        shutil.copyfile(published, case / "model.onnx")
        record(case, sentence() | {"token_type_ids": torch.zeros(1, TOKENS).long()})


def piper(folder: Path) -> None:
    """The first and last of its scales are those of its noise, which no two runtimes share."""
    case, voice = folder / "piper", "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
    if is_new(case):
        shutil.copyfile(hf_hub_download("rhasspy/piper-voices", voice), case / "model.onnx")
        phonemes = torch.tensor([[1, 0, 20, 0, 59, 0, 24, 0, 120, 0, 27, 0, 100, 0, 2]])
        lengths, scales = torch.tensor([phonemes.numel()]), torch.tensor([0.0, 1.0, 0.0])
        record(case, {"input": phonemes, "input_lengths": lengths, "scales": scales})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where the cases are kept: about 2 GB")
    folder = parser.parse_args().folder
    minilm(folder)
    piper(folder)
    for network in NETWORKS:
        for exporter in EXPORTERS:
            export(folder, network, exporter)


if __name__ == "__main__":
    main()
