"""Makes SmolLM2-135M in the formats that decoding.py times. What exists is not made again."""

import json
import subprocess
import sys
from pathlib import Path

import onnx
from huggingface_hub import hf_hub_download

FORMATS = ("int4", "int8", "fp16", "dynamic")
FILES = ("config.json", "model.safetensors", "tokenizer.json", "tokenizer_config.json")

# In a process of its own, since this folder's float16.py would hide a module of the quantiser's.
QUANTIZE = """import sys, onnx, onnxruntime.quantization as quantization
options = {"DefaultTensorType": onnx.TensorProto.FLOAT}
quantization.quantize_dynamic(*sys.argv[1:], per_channel=True, extra_options=options)"""


def head_size(config: dict[str, int]) -> int:
    return config["hidden_size"] // config["num_attention_heads"]


def source(models: Path) -> Path:
    folder = models / "smollm2-source"
    folder.mkdir(parents=True, exist_ok=True)
    for name in FILES:
        if not (folder / name).exists():
            (folder / name).symlink_to(hf_hub_download("HuggingFaceTB/SmolLM2-135M-Instruct", name))
    return folder


def exported(models: Path, name: str) -> Path:
    """By ONNX Runtime GenAI's builder; `dynamic` is its float32 after the dynamic quantiser."""
    folder, unfinished = models / f"smollm2-genai-{name}", models / f"unfinished-{name}"
    if folder.exists():
        return folder / "model.onnx"
    if name == "dynamic":
        unfinished.mkdir(exist_ok=True)
        files = [str(exported(models, "fp32")), str(unfinished / "model.onnx")]
        subprocess.run([sys.executable, "-c", QUANTIZE, *files], check=True)
    else:
        builder = [sys.executable, "-m", "onnxruntime_genai.models.builder", "-e", "cpu"]
        places = ["-i", str(source(models)), "-o", str(unfinished), "-c", str(models / "cache")]
        subprocess.run([*builder, *places, "-p", name], check=True, stdout=sys.stderr)
    if name == "fp16":  # its inner shapes are declared wrong, which stops ONNX Runtime decoding
        model = onnx.load(unfinished / "model.onnx", load_external_data=False)
        model.graph.ClearField("value_info")
        onnx.save(model, unfinished / "model.onnx")
    return unfinished.rename(folder) / "model.onnx"


def write_gguf(folder: Path, path: Path) -> None:
    """Without a vocabulary, which llama-bench does not need."""
    import gguf
    from safetensors.torch import load_file

    config = json.loads((folder / "config.json").read_text())
    writer = gguf.GGUFWriter(path, "llama")
    writer.add_tokenizer_model("none")
    writer.add_vocab_size(config["vocab_size"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    for name, tensor in load_file(folder / "model.safetensors").items():
        values = tensor.float().numpy()
        if "q_proj" in name or "k_proj" in name:  # llama.cpp rotates neighbours, not halves
            halves = values.reshape(-1, 2, head_size(config) // 2, values.shape[1])
            values = halves.swapaxes(1, 2).reshape(values.shape)
        theirs = names.get_name(name, try_suffixes=[".weight"])
        assert theirs, f"llama.cpp has no tensor like {name}"
        writer.add_tensor(theirs, values)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def q4_0(models: Path) -> Path:
    path, floats = models / "smollm2-q4_0.gguf", models / "unfinished.gguf"
    if not path.exists():
        write_gguf(source(models), floats)
        subprocess.run(["llama-quantize", floats, path, "Q4_0"], check=True, capture_output=True)
        floats.unlink()
    return path
