"""F1 by label, and the adjusted Rand index of the groups."""

import statistics
from collections import Counter
from collections.abc import Callable
from math import comb

import torch

from forms.labels import AXES
from forms.samples import Sample

# The seven that the article's mean is over.
ARTICLES = ["business customer", "business product", "business discount", "business submit", "form input"]
ARTICLES += ["calculation quantity", "calculation amount"]
LEAST_EXAMPLES = 10


def decided(chances: torch.Tensor) -> list[list[int]]:
    """Labels and groups, as src/forms/form_model.cpp takes them from the model's answer."""
    *axes, together = chances.split([*map(len, AXES.values()), len(chances)], -1)
    rows: list[list[int]] = torch.stack([axis.argmax(-1) for axis in axes], -1).tolist()
    groups: dict[int, list[int]] = {}
    for index, own in enumerate(together.tolist()):
        means = [(statistics.fmean(own[one] for one in members), group) for group, members in groups.items()]
        group = max([(0.5, index), *means])[1]
        groups.setdefault(group, []).append(index)
        rows[index].append(group)
    return rows


def adjusted_rand(a: list[int], b: list[int]) -> float:
    both, first, second = (sum(comb(n, 2) for n in Counter(one).values()) for one in (zip(a, b, strict=True), a, b))
    by_chance = first * second / max(1, comb(len(a), 2))
    most = (first + second) / 2
    return 1.0 if most == by_chance else (both - by_chance) / (most - by_chance)


def score(samples: list[Sample], answer: Callable[[Sample], list[list[int]]], by_label: bool = False) -> str:
    right: Counter[str] = Counter()
    said: Counter[str] = Counter()
    true: Counter[str] = Counter()
    rands = []
    for sample in samples:
        answers, truths = answer(sample), sample.labels.tolist()
        rands.append(adjusted_rand([row[-1] for row in answers], [row[-1] for row in truths]))
        for row, truth in zip(answers, truths, strict=True):
            for (axis, names), own, wanted in zip(AXES.items(), row, truth, strict=False):
                said[f"{axis} {names[own]}"] += 1
                true[f"{axis} {names[wanted]}"] += 1
                right[f"{axis} {names[own]}"] += own == wanted
    known = [name for name, count in sorted(true.items()) if count >= LEAST_EXAMPLES and not name.endswith(" none")]
    f1 = {name: 2 * right[name] / (said[name] + true[name]) for name in known}
    kinds = [name for name in true if name.startswith("value") and name != "value none"]
    means = {
        "labels": [value for name, value in f1.items() if not name.startswith("value")],
        "of the article's": [value for name, value in f1.items() if name in ARTICLES],
    }
    text = ", ".join(f"F1 {statistics.fmean(some or [0]):.3f} over {len(some)} {name}" for name, some in means.items())
    text += f", values {sum(right[name] for name in kinds)}/{sum(true[name] for name in kinds)}"
    text += f", adjusted Rand {statistics.fmean(rands):.3f}"
    return text + ("\n  " + ", ".join(f"{name} {value:.2f} ({true[name]})" for name, value in f1.items())) * by_label
