"""The form model: each element's attributes, words and picture are added up, attend to the page, and are classified."""

import torch
from torch import nn
from torch.nn import functional

from forms.labels import AXES

# A row of features, as src/forms/features.cpp writes it.
COLUMNS = {
    "box": 4,
    "holders": 2,
    "attributes": 48,
    "keywords": 24,
    "words": 24,
    "meaning": 384,
    "label": 24,
    "label_meaning": 384,
    "picture": 8 * 24 * 3,
}
MODALITIES = ("tree", "text", "image")
TERMS = 16384
WIDTH = 128
HEADS = 4
RELATIONS = 14


def split(features: torch.Tensor) -> dict[str, torch.Tensor]:
    return dict(zip(COLUMNS, features.split(list(COLUMNS.values()), -1), strict=True))


def relations(box: torch.Tensor, holders: torch.Tensor) -> torch.Tensor:
    """How each element lies to each other one, in lines of text, and what they share in the tree."""
    left, top, right, bottom = (edge[:, :, None] for edge in box.unbind(-1))
    other_left, other_top, other_right, other_bottom = (edge[:, None] for edge in box.unbind(-1))
    across = torch.maximum(other_left - right, left - other_right)
    down = torch.maximum(other_top - bottom, top - other_bottom)
    order = torch.ones_like(left).cumsum(1)
    steps = order.transpose(1, 2) - order
    distances = [other_left - left, other_right - right, other_top + other_bottom - top - bottom, across, down, steps]
    inner, outer = (holder[:, :, None] for holder in holders.unbind(-1))
    shared = [a == b.transpose(1, 2) for a in (inner, outer) for b in (inner, outer)]
    flags = [across < 0, down < 0, steps == 0, steps.abs() == 1, *shared]
    return torch.stack(
        [*(one.sign() * (one.abs() + 1).log() / 2 for one in distances), *(one.float() for one in flags)], -1
    )


class Block(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(WIDTH)
        self.project = nn.Linear(WIDTH, 3 * WIDTH)
        self.bias = nn.Linear(16, HEADS)
        self.out = nn.Linear(WIDTH, WIDTH)
        self.mix = nn.Sequential(
            nn.LayerNorm(WIDTH), nn.Linear(WIDTH, 2 * WIDTH), nn.ReLU(), nn.Linear(2 * WIDTH, WIDTH)
        )

    def forward(self, states: torch.Tensor, pairs: torch.Tensor, padding: torch.Tensor) -> torch.Tensor:
        shape = (states.shape[0], -1, HEADS, WIDTH // HEADS)
        query, key, value = (one.reshape(shape).transpose(1, 2) for one in self.project(self.norm(states)).chunk(3, -1))
        scores = query @ key.transpose(2, 3) / (WIDTH // HEADS) ** 0.5 + 4 * self.bias(pairs).permute(0, 3, 1, 2)
        seen = ((scores + padding).softmax(-1) @ value).transpose(1, 2).reshape(states.shape)
        states = states + self.out(seen)
        return states + self.mix(states)


class FormModel(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.terms = nn.Embedding(TERMS, 48, padding_idx=0)
        # So that a term which was never seen says nothing.
        nn.init.zeros_(self.terms.weight)
        self.tree = nn.Linear(COLUMNS["attributes"] + 48, WIDTH)
        # A hint and a label are read by the same weights, since either may say what a field wants.
        self.phrase = nn.Sequential(nn.Linear(384 + 48, WIDTH), nn.ReLU())
        self.text = nn.Linear(3 * WIDTH, WIDTH)
        self.image = nn.Sequential(
            nn.Conv2d(3, 12, 2, 2), nn.ReLU(), nn.Conv2d(12, 12, 2, 2), nn.ReLU(), nn.Flatten(), nn.Linear(144, WIDTH)
        )
        self.relate = nn.Sequential(nn.Linear(RELATIONS, 16), nn.ReLU())
        self.blocks = nn.ModuleList(Block() for _ in range(2))
        self.norm = nn.LayerNorm(WIDTH)
        self.classify = nn.Sequential(
            nn.Linear(WIDTH, WIDTH), nn.ReLU(), nn.Linear(WIDTH, sum(map(len, AXES.values())))
        )
        self.first, self.second, self.between = nn.Linear(WIDTH, 24), nn.Linear(WIDTH, 24), nn.Linear(16, 24)
        self.together = nn.Linear(24, 1)

    def bag(self, numbers: torch.Tensor) -> torch.Tensor:
        count = (numbers > 0).float().sum(-1, keepdim=True).clamp(min=1)
        if not self.training:
            return self.terms(numbers.long()).sum(-2) / count.sqrt()
        kept = (numbers * (torch.rand(numbers.shape) > 0.2)).long().flatten(0, 1)
        sums = functional.embedding_bag(kept, self.terms.weight, mode="sum", padding_idx=0)
        return sums.unflatten(0, numbers.shape[:2]) / (0.8 * count.sqrt())

    def scores(self, features: torch.Tensor, using: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        """Logits for the labels and the pairs. `using` has, for each page, a 1 or a 0 for each modality."""
        part = split(features)
        uses_tree, uses_text, uses_image = (one[:, None, None] for one in using.unbind(-1))
        own, label = (
            self.phrase(
                torch.cat([functional.dropout(8 * part[meaning], 0.25, self.training), self.bag(part[words])], -1)
            )
            for meaning, words in (("meaning", "words"), ("label_meaning", "label"))
        )
        pictures = part["picture"].reshape(-1, 8, 24, 3).permute(0, 3, 1, 2)
        states = (
            uses_tree * self.tree(torch.cat([part["attributes"], self.bag(part["keywords"])], -1))
            + uses_text * self.text(torch.cat([own, label, own + label], -1))
            + uses_image * self.image(pictures).reshape(features.shape[0], -1, WIDTH)
        )
        pairs = self.relate(relations(part["box"], part["holders"]))
        padding = (part["attributes"].abs().sum(-1) == 0).float()[:, None, None] * -1e4
        for block in self.blocks:
            states = block(states, pairs, padding)
        states = self.norm(states)
        joint = self.first(states)[:, :, None] + self.second(states)[:, None] + self.between(pairs)
        together = self.together(joint.relu())[..., 0]
        return self.classify(states), together + together.transpose(1, 2)

    def forward(self, features: torch.Tensor, using: torch.Tensor | None = None) -> torch.Tensor:
        """For each element, the chance of each label, and then of belonging with each element."""
        labels, together = self.scores(features, torch.ones(1, 3) if using is None else using)
        axes = labels.split([len(names) for names in AXES.values()], -1)
        return torch.cat([*(axis.softmax(-1) for axis in axes), together.sigmoid()], -1)
