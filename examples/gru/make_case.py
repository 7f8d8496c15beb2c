"""Saves a seeded torch.nn.GRU, and its answers for two consecutive calls, beside this script."""

from pathlib import Path

import numpy as np
import torch
from safetensors.torch import save_file

folder = Path(__file__).parent
torch.manual_seed(0)
gru = torch.nn.GRU(input_size=4, hidden_size=8)
save_file(gru.state_dict(prefix="gru."), folder / "gru.safetensors")

hidden = None
for call in range(2):
    frames = torch.randn(5, 1, 4)
    features, hidden = gru(frames, hidden)
    data = folder / f"test_data_set_{call}"
    data.mkdir(exist_ok=True)
    np.save(data / "input_0.npy", frames.numpy())
    np.save(data / "output_0.npy", features.detach().numpy())
