"""Trains the icon encoder, and writes it with its library of embedded glyphs."""

import argparse
import random
from pathlib import Path

import numpy as np
import torch
from PIL import ImageFont
from torch import nn

from icon_samples import CONTROLS, INPUT_SIDE, draw_control, draw_lookalike, framed, normalised, varied
from icon_sets import HELD_OUT_SET, OTHER, SETS, Glyph, glyphs_of

DIMENSIONS = 64
BATCH = 128


def make_encoder() -> nn.Module:
    layers: list[nn.Module] = []
    for source, target, stride in ((1, 24, 2), (24, 32, 1), (32, 64, 2), (64, 64, 1), (64, 96, 2)):
        size = 5 if source == 1 else 3
        layers += [nn.Conv2d(source, target, size, stride, size // 2, bias=False), nn.BatchNorm2d(target), nn.ReLU()]
    return nn.Sequential(*layers, nn.Flatten(), nn.Dropout(0.15), nn.Linear(96 * 16, DIMENSIONS))


def as_batch(pictures: list[np.ndarray]) -> torch.Tensor:
    return torch.from_numpy(np.stack(pictures))[:, None].contiguous(memory_format=torch.channels_last)


def train(glyphs: list[Glyph], steps: int, chance: random.Random) -> nn.Module:
    """Each label pulls towards a direction of its own. Other glyphs only have to stay away from all of those, so they
    stay apart from each other too, and a project can add its own."""
    labels = sorted({glyph.label for glyph in glyphs} - {OTHER})
    index = {label: number for number, label in enumerate([*labels, OTHER])}
    encoder = make_encoder().to(memory_format=torch.channels_last)
    directions = nn.Parameter(torch.randn(len(labels), DIMENSIONS) * 0.1)
    optimiser = torch.optim.AdamW([*encoder.parameters(), directions], weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 6e-3, total_steps=steps, pct_start=0.15)
    for step in range(steps):
        batch = chance.choices(glyphs, k=BATCH)
        targets = torch.tensor([index[glyph.label] for glyph in batch])
        embedded = nn.functional.normalize(encoder(as_batch([varied(glyph, chance) for glyph in batch])))
        likeness = torch.cat([embedded @ nn.functional.normalize(directions).T, torch.full((BATCH, 1), 0.45)], 1)
        loss = nn.functional.cross_entropy(20 * (likeness - 0.12 * nn.functional.one_hot(targets, len(index))), targets)
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        if step % 250 == 0:
            print(f"step {step}: loss {loss.item():.2f}", flush=True)
    return encoder.eval()


def embed(encoder: nn.Module, inks: list[np.ndarray]) -> np.ndarray:
    with torch.no_grad():
        parts = [encoder(part) for part in as_batch([normalised(ink) for ink in inks]).split(512)]
    return np.asarray(nn.functional.normalize(torch.cat(parts)).numpy())


def strays(labels: list[str], vectors: np.ndarray) -> np.ndarray:
    """Which glyphs look just like another label's and unlike their own, as a cross that its set calls "error" does."""
    names = sorted(set(labels))
    own = np.array([names.index(label) for label in labels])
    centres = np.array([vectors[own == index].mean(0) for index in range(len(names))])
    likeness = vectors @ (centres / np.linalg.norm(centres, axis=1, keepdims=True)).T
    likeness[:, names.index(OTHER)] = 0
    best = likeness.max(1)
    is_stray = (best > 0.7) & (best - likeness[np.arange(len(own)), own] > 0.3) & (own != names.index(OTHER))
    return np.asarray(is_stray)


def write_library(labels: list[str], vectors: np.ndarray, path: Path) -> None:
    """A line for each glyph: its label, and its vector as signed bytes in hexadecimal. Near repeats are left out."""
    entries: list[tuple[str, np.ndarray]] = []
    for label in sorted(set(labels)):
        kept = np.empty((0, DIMENSIONS), np.float32)
        for vector in vectors[[own == label for own in labels]]:
            if (kept @ vector).max(initial=0) < 0.96:
                kept = np.vstack([kept, vector])
        entries += [(label, np.round(vector * 127).astype(np.int8)) for vector in kept]
    dropped = strays([label for label, _ in entries], np.array([vector for _, vector in entries]) / 127)
    lines = [
        f"{label} {vector.tobytes().hex()}\n" for (label, vector), out in zip(entries, dropped, strict=True) if not out
    ]
    path.write_text("".join(lines), encoding="ascii")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cache", type=Path, required=True, help="where the icon sets are kept")
    parser.add_argument("--font", required=True, help="a font with Chinese characters")
    parser.add_argument("--out", type=Path, default=Path("data/models"))
    parser.add_argument("--steps", type=int, default=7000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    chance = random.Random(args.seed)
    torch.manual_seed(args.seed)
    args.cache.mkdir(parents=True, exist_ok=True)

    glyphs = [glyph for name in SETS for glyph in glyphs_of(name, args.cache, 60, chance)]
    glyphs += [draw_control(label, chance) for label in CONTROLS for _ in range(120)]
    font = ImageFont.truetype(args.font, 46)
    glyphs += [draw_lookalike(font, chance) for _ in range(900)]
    print(f"{len(glyphs)} glyphs", flush=True)
    encoder = train(glyphs, args.steps, chance)

    labels = [glyph.label for glyph in glyphs]
    vectors = embed(encoder, [glyph.mask for glyph in glyphs])
    unseen = glyphs_of(HELD_OUT_SET, args.cache, 0, chance)
    nearest = (embed(encoder, [glyph.mask for glyph in unseen]) @ vectors.T).argmax(1)
    right = sum(labels[found] == glyph.label for found, glyph in zip(nearest, unseen, strict=True))
    print(f"nearest neighbour is right for {right} of the {len(unseen)} glyphs of {HELD_OUT_SET}")

    on_discs = chance.sample([glyph for glyph in glyphs if glyph.label not in (*CONTROLS, "stop")], 2000)
    disc_vectors = embed(encoder, [framed(glyph.mask, chance) for glyph in on_discs])
    args.out.mkdir(parents=True, exist_ok=True)
    write_library(
        labels + [glyph.label for glyph in on_discs], np.vstack([vectors, disc_vectors]), args.out / "icons.txt"
    )
    example = (torch.zeros(1, 1, INPUT_SIDE, INPUT_SIDE),)
    torch.onnx.export(
        encoder, example, args.out / "icons.onnx", input_names=["ink"], dynamic_axes={"ink": {0: "icons"}}
    )


if __name__ == "__main__":
    main()
