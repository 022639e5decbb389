"""Fetches two small models from Hugging Face, writes them as GGUF without torch, and serves them with llama.cpp."""

import json
import os
import socket
import subprocess
import time
import urllib.request
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray

Tensor = NDArray[np.float32]


def fetch_json(repository: str, name: str) -> Any:
    return json.loads(Path(hf_hub_download(repository, name)).read_text())


def tensors(repository: str) -> Iterator[tuple[str, Tensor]]:
    """The safetensors library cannot give bfloat16 to numpy."""
    file = memoryview(Path(hf_hub_download(repository, "model.safetensors")).read_bytes())
    start = 8 + int.from_bytes(file[:8], "little")
    for name, entry in json.loads(bytes(file[8:start])).items():
        if entry.get("dtype") in ("F32", "BF16"):
            raw = file[start + entry["data_offsets"][0] : start + entry["data_offsets"][1]]
            bits = (
                np.frombuffer(raw, "<u4") if entry["dtype"] == "F32" else np.frombuffer(raw, "<u2").astype("<u4") << 16
            )
            yield name, bits.view(np.float32).reshape(entry["shape"])


def begin(file: Path, architecture: str, config: Any) -> gguf.GGUFWriter:
    writer = gguf.GGUFWriter(file, architecture)
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    return writer


def vocabulary(tokenizer: Any) -> list[str]:
    return sorted(tokenizer["model"]["vocab"], key=tokenizer["model"]["vocab"].get)


def finish(writer: gguf.GGUFWriter, tokenizer: Any) -> None:
    special = {token["content"] for token in tokenizer["added_tokens"]}
    kinds = [gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in vocabulary(tokenizer)]
    writer.add_token_types(kinds)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def smollm2(file: Path) -> None:
    repository = "HuggingFaceTB/SmolLM2-135M-Instruct"
    config, tokenizer = fetch_json(repository, "config.json"), fetch_json(repository, "tokenizer.json")
    writer, names = begin(file, "llama", config), gguf.TensorNameMap(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(vocabulary(tokenizer))
    writer.add_token_merges(
        [pair if isinstance(pair, str) else " ".join(pair) for pair in tokenizer["model"]["merges"]]
    )
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    writer.add_chat_template(fetch_json(repository, "tokenizer_config.json")["chat_template"])
    half_head = config["hidden_size"] // config["num_attention_heads"] // 2
    for name, tensor in tensors(repository):
        # llama.cpp rotates neighbouring rows, where these weights pair the two halves of a head.
        if "q_proj" in name or "k_proj" in name:
            tensor = tensor.reshape(-1, 2, half_head, tensor.shape[1]).swapaxes(1, 2).reshape(tensor.shape)
        writer.add_tensor(str(names.get_name(name, [".weight"])), tensor)
    finish(writer, tokenizer)


def minilm(file: Path) -> None:
    repository = "sentence-transformers/all-MiniLM-L6-v2"
    config, tokenizer = fetch_json(repository, "config.json"), fetch_json(repository, "tokenizer.json")
    writer, names = begin(file, "bert", config), gguf.TensorNameMap(gguf.MODEL_ARCH.BERT, config["num_hidden_layers"])
    writer.add_layer_norm_eps(config["layer_norm_eps"])
    writer.add_causal_attention(False)
    writer.add_pooling_type(gguf.PoolingType.MEAN)
    writer.add_token_type_count(config["type_vocab_size"])
    writer.add_tokenizer_model("bert")
    # llama.cpp marks a word's start, where WordPiece marks its continuation.
    marked = [
        one if one[0] + one[-1] == "[]" else ("\u2581" + one).removeprefix("\u2581##") for one in vocabulary(tokenizer)
    ]
    writer.add_token_list(marked)
    for name, tensor in tensors(repository):
        if not name.startswith("pooler"):
            writer.add_tensor(str(names.get_name(name, [".weight", ".bias"])), tensor)
    finish(writer, tokenizer)


@contextmanager
def llama_server(convert: Callable[[Path], None], *flags: str) -> Iterator[str]:
    """Gives the base URL."""
    file = Path(os.environ["MODELS"], f"{convert.__name__}.gguf")
    if not file.exists():
        file.parent.mkdir(exist_ok=True)
        convert(file.with_suffix(".part"))
        file.with_suffix(".part").rename(file)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [os.environ["LLAMA_SERVER"], "-m", str(file), "--host", "127.0.0.1", "--port", str(port), "--offline"]
    with subprocess.Popen([*command, "-t", "1", "-np", "1", *flags]) as server:
        try:
            while server.poll() is None:
                with suppress(OSError), urllib.request.urlopen(f"http://127.0.0.1:{port}/health"):
                    break
                time.sleep(0.1)
            assert server.poll() is None, "llama-server did not start"
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            server.terminate()
