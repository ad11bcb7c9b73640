"""Trains the tagger of steps: a small recurrent network over the text model's states, which stay as they are."""

import argparse
import bisect
import itertools
import random
import subprocess
import tempfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import onnx
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import nn
from torch.nn import functional

from tagged_steps import ROLES, Step, read_steps, varied

STATES = 3 * 384
SHAPES = 8
TEXT_NUMBERS = 8192
TAGS = 1 + 2 * len(ROLES)
WIDTH = 160
BATCH = 32


@dataclass
class Example:
    states: torch.Tensor  # half precision, to fit in memory
    rest: torch.Tensor
    starts: torch.Tensor
    tags: torch.Tensor
    frames: torch.Tensor


class Tagger(nn.Module):
    """From the rows of token_features() to the rows that likely_clauses() takes."""

    def __init__(self, frames: int) -> None:
        super().__init__()
        self.narrow = nn.Linear(STATES, WIDTH)
        self.texts = nn.Embedding(TEXT_NUMBERS, 48)
        nn.init.normal_(self.texts.weight, std=0.1)
        self.context = nn.LSTM(WIDTH + 48 + SHAPES, WIDTH, 2, batch_first=True, bidirectional=True, dropout=0.25)
        self.dropout = nn.Dropout(0.25)
        self.out = nn.Linear(2 * WIDTH, 1 + TAGS + frames)

    def forward(self, features: torch.Tensor) -> torch.Tensor:
        numbers = features[..., -1].long()
        if self.training:
            numbers = numbers * (torch.rand(numbers.shape) > 0.15)
        states = self.narrow(functional.layer_norm(features[..., :STATES], (STATES,)))
        joined = torch.cat([self.dropout(torch.cat([states, self.texts(numbers)], -1)), features[..., STATES:-1]], -1)
        scores = self.out(self.dropout(self.context(joined)[0]))
        return torch.cat([scores[..., :1], scores[..., 1 : 1 + TAGS].log_softmax(-1), scores[..., 1 + TAGS :]], -1)


def examples_of(steps: list[Step], frames: list[str], tool: Path) -> Iterator[Example]:
    with tempfile.TemporaryFile() as texts:
        texts.write("".join(step.text + "\n" for step in steps).encode())
        texts.seek(0)
        with subprocess.Popen([tool], stdin=texts, stdout=subprocess.PIPE) as process:
            assert process.stdout
            for step in steps:
                length, width = np.frombuffer(process.stdout.read(8), np.float32).astype(int)
                record = np.frombuffer(process.stdout.read(4 * length * (width + 1)), np.float32)
                if length == 0:
                    continue
                ends = list(itertools.accumulate(len(piece.text.encode()) for piece in step.pieces))
                places = [bisect.bisect_right(ends, offset) for offset in record[:length]]
                pieces = [step.pieces[place] for place in places]
                rows = torch.tensor(record[length:].reshape(length, width))
                tags = [
                    1 + 2 * ROLES.index(piece.role) + (i > 0 and places[i - 1] == places[i]) if piece.role else 0
                    for i, piece in enumerate(pieces)
                ]
                yield Example(
                    rows[:, :STATES].half(),
                    rows[:, STATES:].clone(),
                    torch.tensor([i == 0 or pieces[i - 1].clause != piece.clause for i, piece in enumerate(pieces)]),
                    torch.tensor(tags),
                    torch.tensor([frames.index(piece.frame) for piece in pieces]),
                )


def features_of(batch: list[Example]) -> torch.Tensor:
    return torch.cat([torch.stack([one.states for one in batch]).float(), torch.stack([one.rest for one in batch])], -1)


def batches(examples: list[Example], chance: random.Random) -> list[list[Example]]:
    """Of equal length, so that none needs padding."""
    ordered = sorted(examples, key=lambda one: (len(one.tags), chance.random()))
    groups = [list(group) for _, group in itertools.groupby(ordered, lambda one: len(one.tags))]
    found = [group[i : i + BATCH] for group in groups for i in range(0, len(group), BATCH)]
    chance.shuffle(found)
    return found


def loss_of(model: Tagger, batch: list[Example]) -> torch.Tensor:
    scores = model(features_of(batch)).flatten(0, 1)
    starts = torch.cat([one.starts for one in batch])
    frames = torch.cat([one.frames for one in batch])
    logits = scores[:, 1 + TAGS :]
    clause_of = starts.cumsum(0) - 1
    pooled = torch.zeros(int(starts.sum()), logits.shape[1]).index_add(0, clause_of, logits)
    pooled = pooled / torch.bincount(clause_of)[:, None]
    return (
        2 * functional.binary_cross_entropy_with_logits(scores[:, 0], starts.float())
        + 2 * functional.nll_loss(scores[:, 1 : 1 + TAGS], torch.cat([one.tags for one in batch]))
        + 0.3 * functional.cross_entropy(logits, frames)
        + functional.cross_entropy(pooled, frames[starts])
    ) * (len(batch) / BATCH)


def measure(model: Tagger, examples: list[Example], frames: list[str]) -> tuple[str, Counter[tuple[str, str]]]:
    """Of the clauses as they were tagged: how many get their frame, and how many their bounds and parts too."""
    model.eval()
    counts: Counter[str] = Counter()
    confusions: Counter[tuple[str, str]] = Counter()
    for example in examples:
        with torch.no_grad():
            scores = model(features_of([example]))[0]
        is_right = (scores[:, 1 : 1 + TAGS].argmax(-1) == example.tags) & ((scores[:, 0] > 0) == example.starts)
        for begin, end in itertools.pairwise([*example.starts.nonzero()[:, 0].tolist(), len(example.tags)]):
            sureness, frame = scores[begin:end, 1 + TAGS :].mean(0).softmax(0).max(0)
            has_frame = bool(frame == example.frames[begin])
            counts.update(clauses=1, frames=has_frame, whole=has_frame and bool(is_right[begin:end].all()))
            if not has_frame and sureness >= 0.8:
                confusions[frames[example.frames[begin]], frames[frame]] += 1
    total = counts["clauses"]
    return f"{total} clauses: frame {counts['frames'] / total:.1%}, whole {counts['whole'] / total:.1%}", confusions


def export(model: Tagger, frames: list[str], path: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        whole = Path(scratch) / "whole.onnx"
        torch.onnx.export(
            model.eval(),
            (torch.zeros(1, 5, STATES + SHAPES + 1),),
            whole,
            input_names=["features"],
            dynamic_axes={"features": {1: "length"}},
            opset_version=17,
        )
        quantize_dynamic(whole, path, weight_type=QuantType.QInt8, per_channel=True, reduce_range=True)
    saved = onnx.load(path)
    onnx.helper.set_model_props(saved, {"frames": " ".join(frames)})
    onnx.save(saved, path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--features", type=Path, default=Path("build/training/step_features"))
    parser.add_argument("--out", type=Path, default=Path("data/models/steps.onnx"))
    parser.add_argument("--variations", type=int, default=2)
    parser.add_argument("--epochs", type=int, default=6)
    args = parser.parse_args()
    chance = random.Random(1)
    torch.manual_seed(1)
    steps = read_steps(Path(__file__).parent / "steps")
    frames = sorted({piece.frame for step in steps for piece in step.pieces})
    learnt = [step for step in steps if not step.held_out]
    learnt += [step for _ in range(args.variations) for step in varied(learnt, chance)]
    examples = list(examples_of(learnt, frames, args.features))
    held_out = list(examples_of([step for step in steps if step.held_out], frames, args.features))

    model = Tagger(len(frames))
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05)
    updates = args.epochs * len(batches(examples, chance))
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 3e-3, total_steps=updates, pct_start=0.1)
    for epoch in range(args.epochs):
        model.train()
        for batch in batches(examples, chance):
            optimiser.zero_grad()
            loss_of(model, batch).backward()
            nn.utils.clip_grad_norm_(model.parameters(), 1)
            optimiser.step()
            schedule.step()
        summary, confusions = measure(model, held_out, frames)
        print(f"epoch {epoch + 1}, held out {summary}", flush=True)
    print("sure and wrong:", ", ".join(f"{meant} as {read} {n}" for (meant, read), n in confusions.most_common()))
    export(model, frames, args.out)


if __name__ == "__main__":
    main()
