"""Downloads one of the SmolLM2 or SmolVLM chat models, and writes it in the format that llama.cpp serves."""

import argparse
import json
import struct
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from huggingface_hub import hf_hub_download

SIGHT = ("model.vision_model.", "model.connector.")


def tensors_in(path: Path) -> Iterator[tuple[str, Any]]:
    """NumPy has no bfloat16, which is the upper half of a float32."""
    content = path.read_bytes()
    (length,) = struct.unpack("<Q", content[:8])
    for name, entry in json.loads(content[8 : 8 + length]).items():
        if name == "__metadata__":
            continue
        if entry["dtype"] != "BF16":
            raise SystemExit(f"{name} is {entry['dtype']}, and only BF16 is read")
        start, end = (8 + length + offset for offset in entry["data_offsets"])
        halves = np.frombuffer(content[start:end], dtype="<u2").astype("<u4")
        yield name, (halves << 16).view("<f4").reshape(entry["shape"])


def with_pairs_adjacent(weights: Any, heads: int) -> Any:
    """llama.cpp rotates neighbouring rows of a head, where the original rotates its two halves."""
    return weights.reshape(heads, 2, -1, weights.shape[1]).swapaxes(1, 2).reshape(weights.shape)


def add_tokenizer(writer: Any, tokenizer: dict[str, Any], settings: dict[str, Any]) -> None:
    special = {token["content"]: token["id"] for token in tokenizer["added_tokens"]}
    vocabulary = tokenizer["model"]["vocab"] | special
    tokens = sorted(vocabulary, key=vocabulary.get)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType.CONTROL if one in special else gguf.TokenType.NORMAL for one in tokens])
    writer.add_token_merges(
        [pair if isinstance(pair, str) else " ".join(pair) for pair in tokenizer["model"]["merges"]]
    )
    writer.add_add_bos_token(False)
    writer.add_bos_token_id(vocabulary[settings["bos_token"]])
    writer.add_eos_token_id(vocabulary[settings["eos_token"]])
    writer.add_chat_template(settings["chat_template"])


def add_weights(writer: Any, name: str, weights: Any) -> None:
    small = gguf.GGMLQuantizationType.Q8_0
    if weights.ndim == 2 and "position_embd" not in name:
        writer.add_tensor(name, gguf.quantize(weights, small), raw_dtype=small)
    else:
        writer.add_tensor(name, weights)


def add_language_model(writer: Any, config: dict[str, Any], weights_file: Path) -> None:
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(heads["q_proj"])
    writer.add_head_count_kv(heads["k_proj"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    for name, weights in tensors_in(weights_file):
        if name.startswith(SIGHT):
            continue
        layer = name.split(".")[-2]
        arranged = with_pairs_adjacent(weights, heads[layer]) if layer in heads else weights
        add_weights(writer, names.get_name(name.replace("text_model.", ""), try_suffixes=(".weight",)), arranged)


def add_sight(writer: Any, config: dict[str, Any], weights_file: Path) -> None:
    """A picture is not cut into tiles, each of which would take seconds on a processor."""
    own = config["vision_config"]
    writer.add_clip_has_vision_encoder(True)
    writer.add_clip_projector_type("idefics3")
    writer.add_vision_projection_dim(config["text_config"]["hidden_size"])
    writer.add_vision_projector_scale_factor(config["scale_factor"])
    writer.add_vision_image_size(own["image_size"])
    writer.add_uint32("clip.vision.preproc_image_size", own["image_size"])
    writer.add_vision_patch_size(own["patch_size"])
    writer.add_vision_embedding_length(own["hidden_size"])
    writer.add_vision_feed_forward_length(own["intermediate_size"])
    writer.add_vision_block_count(own["num_hidden_layers"])
    writer.add_vision_head_count(own["num_attention_heads"])
    writer.add_vision_attention_layernorm_eps(own["layer_norm_eps"])
    writer.add_vision_use_gelu(True)
    writer.add_vision_image_mean([0.5] * 3)
    writer.add_vision_image_std([0.5] * 3)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.MMPROJ, own["num_hidden_layers"])
    for name, weights in tensors_in(weights_file):
        if name.startswith(SIGHT):
            add_weights(writer, names.get_name(name, try_suffixes=(".weight", ".bias")), weights)


@contextmanager
def writing(path: Path, architecture: str) -> Iterator[Any]:
    part = path.with_suffix(".part")
    writer = gguf.GGUFWriter(part, architecture)
    yield writer
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    part.replace(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", help="such as HuggingFaceTB/SmolLM2-135M-Instruct")
    parser.add_argument("output", type=Path, help="a model that sees also gets a file that ends in .mmproj")
    args = parser.parse_args()

    def read(name: str) -> Any:
        return json.loads(Path(hf_hub_download(args.model, name)).read_text(encoding="utf-8"))

    config, weights_file = read("config.json"), Path(hf_hub_download(args.model, "model.safetensors"))
    if "vision_config" in config:
        with writing(args.output.with_suffix(".mmproj"), "clip") as writer:
            add_sight(writer, config, weights_file)
    with writing(args.output, "llama") as writer:
        writer.add_name(args.model)
        add_tokenizer(writer, read("tokenizer.json"), read("tokenizer_config.json"))
        add_language_model(writer, config.get("text_config", config), weights_file)


if __name__ == "__main__":
    main()
