"""A page being written: its dice, its kit, and the habits that its author keeps all through it."""

from html import escape
from random import Random
from string import Template

from forms.kits import KITS
from forms.words import load, wordings


def attributes(values: dict[str, str]) -> str:
    return " ".join(f'{key}="{escape(value)}"' for key, value in values.items() if value)


def marks(**labels: str) -> str:
    return attributes({f"data-{key}": value for key, value in labels.items()})


def span(text: str, style: str = "", **labels: str) -> str:
    """Words in a mark that is no larger than they are."""
    return f"<span {attributes({'class': style})} {marks(**labels)}>{escape(text)}</span>"


class Draft:
    def __init__(self, seed: int, held_out: bool) -> None:
        self.random = random = Random(f"{seed}/{held_out}")
        self.held_out = held_out
        self.language = random.choice(["en", "zh"])
        self.chinese = self.language == "zh"
        kits = [kit for kit in KITS if kit.held_out == held_out]
        self.kit = random.choices(kits, [kit.weight for kit in kits])[0]
        self.phone = self.chance(0.95 if self.kit.cells else 0.62 if not held_out else 0.7)
        left = 9 if self.kit.cells else 1 if self.kit.name in ("native", "mdui") else 5 if self.chinese else 2
        self.layout = random.choices(["above", "left", "bare"], [2 if self.kit.cells else 5, left, 1.7])[0]
        self.colon = random.choice([":", "："] if self.chinese else [":"]) if self.chance(0.25) else ""
        self.stars = random.choice(["", "", "", "before", "after"])
        self.filled = random.choice([0, 0, 0, 0.3, 0.7, 1])
        self.placeholders = random.choice([0, 0.4, 1, 1] if self.chinese else [0, 0, 0.4, 1])
        if self.kit.cells:
            self.placeholders = max(self.placeholders, 0.85)  # a borderless field shows nothing else
        self.hints = random.choice([0, 0, 0.15, 0.5])
        self.icons = self.chance(0.3 if self.layout == "bare" else 0.08)
        self.pickers = self.chance(0.85 if self.kit.cells else 0.3)
        self.typed = self.chance(0.5)
        self.linked = self.chance(0.45)
        self.autocomplete = self.chance(0.15)
        self.naming = random.choice(["none", "none", "none", "opaque", "camel", "snake", "short", "local"])
        self.currency = random.choice(
            ["¥{}", "￥{}", "¥ {}", "{}元"] if self.chinese else ["${}", "${}", "£{}", "€{}", "{} USD"]
        )
        self._groups = 0
        self._used: set[str] = set()

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def word(self, key: str, file: str = "phrases") -> str:
        """A wording, and one that the page lacks so far where there is one."""
        every = wordings(file, key, self.language, self.held_out)
        wording = self.random.choice([w for w in every if w not in self._used] or every)
        self._used.add(wording)
        return wording

    def group(self, business: str = "") -> str:
        """The marks of a new component's outer box."""
        self._groups += 1
        return marks(business=business, group=str(self._groups))

    def part(self, name: str, body: str = "", a: str = "", on: bool = False, **slots: str) -> str:
        """A part in the kit's own markup."""
        markup = load("kit_markup")
        kit = markup[self.kit.name] if name in markup[self.kit.name] else markup["plain"]
        return Template(kit[name]).substitute(slots, body=body, a=a, on=kit.get("active", "checked") if on else "")

    def row(self, label: str, control: str, business: str, hint: str = "", target: str = "") -> str:
        """A control with its label, laid out as the page's others are."""
        title = span(label + self.colon, form="title")
        if self.stars and self.chance(0.7):
            star = '<span class="red">*</span>'
            title = f"{star} {title}" if self.stars == "before" else f"{title} {star}"
            title = f"<span {marks(form='title')}>{title}</span>"
        layout = "bare" if not label else "above" if self.layout == "bare" else self.layout
        link = {"for": attributes({"for": target})}
        return self.part(layout, "", self.group(business), False, label=title, control=control, hint=hint, **link)
