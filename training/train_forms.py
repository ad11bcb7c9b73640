"""Renders generated form pages, trains the form model on them, and scores it on what was left out."""

import argparse
import itertools
import pickle
import random
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from forms.keywords import by_keywords
from forms.labels import AXES
from forms.model import COLUMNS, MODALITIES, FormModel, split
from forms.samples import Sample, generated, own_pages
from forms.scores import decided, score

BATCH = 8
IGNORED = -100


def rendered(count: int, held_out: bool, pixels_every: int, cache: Path, reuse: bool) -> list[Sample]:
    file = cache / f"form-pages-{count}-{held_out}-{pixels_every}.pickle"
    if not (reuse and file.exists()):
        generated(range(0), held_out, cache, 0)  # installs the kits once
        halves = [range(count // 2), range(count // 2, count)]
        with ThreadPoolExecutor(2) as pool:
            parts = pool.map(partial(generated, held_out=held_out, cache=cache, pixels_every=pixels_every), halves)
            file.write_bytes(pickle.dumps(list(itertools.chain(*parts))))
    samples: list[Sample] = pickle.loads(file.read_bytes())
    return samples


def varied(sample: Sample, chance: random.Random) -> tuple[torch.Tensor, torch.Tensor]:
    """Real pages are scrolled, lack names, and say a thing in a label or in a hint but not in both."""
    count = len(sample.features)
    start = chance.randrange(count // 2 + 1) if chance.random() < 0.25 else 0
    end = start + 1 + chance.randrange((count - start) // 2, count - start) if chance.random() < 0.25 else count
    features = sample.features[start:end].clone()
    part = split(features)
    part["keywords"].mul_((torch.rand(len(features), 1) > chance.choice([0, 0.3, 1])).float())
    part["picture"].mul_(chance.choice([1, 1, 1, -1]))
    has_both = (part["words"][:, :1] > 0) & (part["label"][:, :1] > 0)
    lot = torch.rand(len(features), 1)
    for columns, lost in ((("words", "meaning"), lot < 0.2), (("label", "label_meaning"), lot > 0.9)):
        for column in columns:
            part[column].mul_((~(has_both & lost)).float())
    return features, sample.labels[start:end]


def loss_on(model: FormModel, batch: list[Sample], chance: random.Random) -> torch.Tensor:
    pages = [varied(sample, chance) for sample in batch]
    features = pad_sequence([page[0] for page in pages], batch_first=True)
    labels = pad_sequence([page[1] for page in pages], batch_first=True, padding_value=IGNORED)
    # Some pages lack a modality or two, so that the model can do without them.
    using = (torch.rand(len(batch), 3) > torch.tensor([0.12, 0.06, 0.25])).float()
    scores, together = model.scores(features, using)
    axes = scores.flatten(0, 1).split([len(names) for names in AXES.values()], -1)
    losses = [
        functional.cross_entropy(axis, labels[..., i].flatten(), label_smoothing=0.02) for i, axis in enumerate(axes)
    ]
    groups = labels[..., -1]
    real = (groups[:, :, None] != IGNORED) & (groups[:, None] != IGNORED)
    same = (groups[:, :, None] == groups[:, None]).float()
    pairs = functional.binary_cross_entropy_with_logits(together, same, real.float(), reduction="sum") / real.sum()
    return sum(losses) + 2 * losses[-1] + 8 * pairs


def train(model: FormModel, samples: list[Sample], epochs: int, chance: random.Random) -> FormModel:
    model.train()
    others = [weight for weight in model.parameters() if weight is not model.terms.weight]
    optimiser = torch.optim.AdamW([{"params": [model.terms.weight]}, {"params": others}], weight_decay=0.05, fused=True)
    steps = epochs * -(-len(samples) // BATCH)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, [2e-2, 3e-3], total_steps=steps, pct_start=0.1)
    for epoch in range(epochs):
        by_size = sorted(samples, key=lambda sample: len(sample.elements) * chance.uniform(1, 1.2))
        batches = [by_size[start : start + BATCH] for start in range(0, len(by_size), BATCH)]
        total = 0.0
        for batch in chance.sample(batches, len(batches)):
            optimiser.zero_grad()
            loss = loss_on(model, batch, chance)
            loss.backward()
            torch.nn.utils.clip_grad_norm_(others, 2)
            optimiser.step()
            schedule.step()
            total += loss.item()
        print(f"epoch {epoch + 1}: loss {total / len(batches):.3f}", flush=True)
    model.eval()
    return model


def export(model: FormModel, path: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        whole = Path(scratch) / "forms.onnx"
        example = (torch.ones(1, 5, sum(COLUMNS.values())),)
        torch.onnx.export(model, example, whole, input_names=["features"], dynamic_axes={"features": {1: "length"}})
        quantize_dynamic(whole, path, op_types_to_quantize=["Gather"], weight_type=QuantType.QUInt8)


def answer(model: FormModel, using: tuple[str, ...], sample: Sample) -> list[list[int]]:
    with torch.no_grad():
        mask = torch.tensor([[float(name in using) for name in MODALITIES]])
        return decided(model(sample.features[None], mask)[0])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cache", type=Path, default=Path.home() / ".cache/tapwright")
    parser.add_argument("--reuse", action="store_true", help="take the pages that an earlier run rendered")
    parser.add_argument("--own", type=Path, help="a folder of your own labelled pages to learn from too")
    parser.add_argument("--pages", type=int, default=1200)
    parser.add_argument("--epochs", type=int, default=24)
    parser.add_argument("--out", type=Path, default=Path("data/models/forms.onnx"))
    args = parser.parse_args()
    torch.manual_seed(1)
    samples = 4 * own_pages(args.own) if args.own else []
    samples += rendered(args.pages, False, 6, args.cache, args.reuse)
    model = train(FormModel(), samples, args.epochs, random.Random(1))
    for name, count, pixels_every in (("with trees", args.pages // 4, 0), ("from pixels", args.pages // 30, 1)):
        held_out = rendered(count, True, pixels_every, args.cache, args.reuse)
        samples = samples + held_out
        print(f"{name}: {score(held_out, partial(answer, model, MODALITIES), by_label=True)}")
        print(f"  keywords: {score(held_out, by_keywords)}")
        for size in (2, 1) if pixels_every == 0 else ():
            for using in itertools.combinations(MODALITIES, size):
                print(f"  only {' and '.join(using)}: {score(held_out, partial(answer, model, using))}")
    # What was left out has some of the commonest words, so the model that ships learns from it too.
    export(train(model, samples, args.epochs // 3, random.Random(2)), args.out)


if __name__ == "__main__":
    main()
