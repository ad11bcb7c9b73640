"""Cuts a multilingual sentence encoder down to English and Chinese, and quantises it to eight bits."""

import argparse
import json
import re
import tempfile
from pathlib import Path

import numpy as np
import onnxruntime
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import nn
from transformers import AutoModel, AutoTokenizer

SOURCE = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
WORD_LIST = "google-bert/bert-base-uncased"
SPECIAL_PIECES = 4
LAYERS = (3, 7, 12)
PROBES = ("log in", "delete my account", "shipping address", "forgot password?", "加入购物车", "清除缓存", "wi-fi 设置")


class Encoder(nn.Module):
    """From one text's piece numbers, given as floats, to each piece's state in three layers, the last at the end."""

    def __init__(self, model: nn.Module) -> None:
        super().__init__()
        self.model = model

    def forward(self, pieces: torch.Tensor) -> torch.Tensor:
        layers = self.model(pieces.long(), output_hidden_states=True).hidden_states
        return torch.cat([layers[number] for number in LAYERS], -1)


def is_simplified_chinese(text: str) -> bool:
    return all("\u4e00" <= c <= "\u9fff" for c in text) and len(text.encode("gb2312", "ignore")) == 2 * len(text)


def kept_pieces(vocabulary: list[tuple[str, float]], english: set[int]) -> list[int]:
    """Those that spell English words, those short enough to spell anything, and Chinese ones."""

    def is_kept(number: int, piece: str) -> bool:
        word = piece.lstrip("▁")
        is_short = re.fullmatch(r"[a-z]{0,2}|[!-@]", word) is not None
        return number < SPECIAL_PIECES or number in english or is_short or is_simplified_chinese(word)

    return [number for number, (piece, _) in enumerate(vocabulary) if is_kept(number, piece)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path("data/models"))
    args = parser.parse_args()
    tokenizer = AutoTokenizer.from_pretrained(SOURCE)
    model = AutoModel.from_pretrained(SOURCE, attn_implementation="eager", add_pooling_layer=False).eval()
    vocabulary = json.loads(tokenizer.backend_tokenizer.to_str())["model"]["vocab"]
    # An English model's vocabulary serves as a word list. Texts are folded to lower case, as it is.
    words = [word for word in AutoTokenizer.from_pretrained(WORD_LIST).get_vocab() if re.fullmatch("[a-z]+", word)]
    kept = kept_pieces(vocabulary, {number for spelt in tokenizer(words).input_ids for number in spelt})
    with torch.no_grad():
        originals = [Encoder(model)(torch.tensor([tokenizer.encode(text)]))[0].mean(0).numpy() for text in PROBES]

    table = model.get_input_embeddings().weight.detach()[kept]
    model.set_input_embeddings(nn.Embedding.from_pretrained(table))
    args.out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        whole = Path(scratch) / "whole.onnx"
        torch.onnx.export(
            Encoder(model).eval(),
            (torch.tensor([[0.0, 9.0, 2.0]]),),
            whole,
            input_names=["pieces"],
            dynamic_axes={"pieces": {1: "length"}},
            opset_version=17,
        )
        # Seven bits keep sums from overflowing on processors without VNNI.
        quantize_dynamic(
            whole, args.out / "meaning.onnx", weight_type=QuantType.QInt8, per_channel=True, reduce_range=True
        )
    lines = (f"{vocabulary[number][0]} {vocabulary[number][1]:.2f}\n" for number in kept)
    (args.out / "meaning.txt").write_text("".join(lines), encoding="utf-8")

    session = onnxruntime.InferenceSession(args.out / "meaning.onnx")
    for text, original in zip(PROBES, originals, strict=True):
        pieces = np.array([[kept.index(number) for number in tokenizer.encode(text) if number in kept]], np.float32)
        vector = session.run(None, {"pieces": pieces})[0][0].mean(0)
        print(f"{vector @ original / np.linalg.norm(vector) / np.linalg.norm(original):.3f} as the original for {text}")


if __name__ == "__main__":
    main()
