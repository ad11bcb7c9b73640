"""Inputs that want a value: typed fields, selects and picker rows."""

import re
from html import escape

from forms.components import BUTTON, button, link, stepper
from forms.declarations import declare
from forms.draft import Draft, attributes, marks, span
from forms.pictures import captcha, icon
from forms.words import load

# Kinds of field that have labels of their own, and the value that each wants.
_VALUES = {
    "new_password": "password",
    "old_password": "password",
    "password_again": "password",
    "cardholder": "name",
    "trip_date": "date",
    "trip_time": "time",
    "trip_city": "city",
    "remark": "text",
    "comment": "text",
    "invoice_heading": "company",
}
# How often a value is chosen and not typed.
_CHOSEN = {"country": 0.75, "region": 0.65, "city": 0.3, "date": 0.4, "birthday": 0.4, "time": 0.5, "quantity": 0.2}
# Labels that ask or tell already, and so fit in no sentence.
_SENTENCE = re.compile(r"\?|^(Select|Enter|Choose|Pick|Type|Search|Find|Add|Set|Tell|Write|选择|输入|设置|搜)")


def _example(d: Draft, value: str, machine: bool = False) -> str:
    """Something that the field could hold. Typed inputs take only the machine's form."""
    roll = d.random.randint
    if value in ("date", "birthday"):
        forms = [
            "{}-{:02}-{:02}",
            *(["{}年{}月{}日", "{}/{}/{}"] if d.chinese else ["{1:02}/{2:02}/{0}", "Mar {2}, {0}"]),
        ]
        year = roll(2020, 2030) if value == "date" else roll(1955, 2008)
        return (forms[0] if machine else d.random.choice(forms)).format(year, roll(1, 12), roll(1, 28))
    figures = {
        "time": f"{roll(6, 22):02}:{roll(0, 3) * 15:02}",
        "age": str(roll(3, 70)),
        "quantity": str(roll(1, 6)),
        "amount": f"{roll(1, 900)}{d.random.choice(['', '.00', '.50'])}",
        "number": str(roll(0, 10 ** roll(1, 4))),
    }
    return figures.get(value) or d.word(value, "examples")


def _inside(label: str) -> str:
    """A label as it reads inside a sentence."""
    label = label.removeprefix("Your ").removeprefix("您的")
    return label[0].lower() + label[1:] if label[1:2].islower() else label


def _placeholder(d: Draft, kind: str, value: str, label: str, alone: bool) -> str:
    roll = d.random.random()
    if alone and (roll < (0.35 if d.chinese else 0.7)):
        return label
    if alone or roll < (0.55 if d.chinese else 0.3):
        return label if _SENTENCE.search(label) else d.word("ask").format(_inside(label))
    if roll < 0.75 and value not in ("password", "text"):
        return d.word("example").format(_example(d, value))
    return d.word(kind if kind in load("wordings/placeholders") else value, "placeholders")


def _hint(d: Draft, label: str, value: str) -> str:
    if value == "text" and d.chance(0.3):
        count = span(f"0/{d.random.choice([50, 140, 200, 500])}", "sm", form="hint")
        return f'<div style="text-align:right">{count}</div>'
    if not d.chance(d.hints):
        return ""
    text = d.word("hint") if d.chance(0.6) or _SENTENCE.search(label) else d.word("hint_about").format(_inside(label))
    return f"<div>{span(text[0].upper() + text[1:], d.random.choice(['sm', 'sm', 'sm red']), form='hint')}</div>"


def _chosen(d: Draft, value: str, shown: str, declared: dict[str, str], calculation: str) -> str:
    labels = marks(form="input", operation="tap", value=value, calculation=calculation)
    if d.pickers and d.chance(0.4):
        a = f"readonly {attributes({'value': shown})} {labels}"
        box = d.part("input", a=a, marks=labels)
        return f'<div class="line"><div class="grow">{box}</div>{icon("next", labels, "#999")}</div>'
    if d.pickers:
        side = d.random.choice(["flex-end", "space-between"]) if d.layout == "left" else "space-between"
        arrow = icon(d.random.choice(["next", "next", "down"]), colour="#999")
        style = f"justify-content:{side};cursor:pointer"
        return f'<div class="line" style="{style}" {labels}><span>{escape(shown)}</span>{arrow}</div>'
    a = attributes({"name": declared["name"], "id": declared["id"]})
    return d.part("select", f"<option>{escape(shown)}</option>", f"{a} {labels}")


def _beside(d: Draft, value: str) -> tuple[str, str]:
    """What stands before and after a typed field."""
    before = icon({"name": "username", "birthday": "date"}.get(value, value), colour="#888") if d.icons else ""
    after = ""
    action = d.random.choice([link, button])
    if value == "code" and d.chance(0.85):
        after = action(d, d.word("send_code")) if d.chance(0.7) else captcha(d, BUTTON)
    elif value == "coupon" and d.chance(0.6):
        after = action(d, d.word("redeem"))
    elif value == "password" and d.chance(0.3):
        after = icon("eye", BUTTON, "#888")
    elif value == "number" and d.chance(0.3):
        after = span(d.word("unit"), form="hint")
    elif value == "amount" and d.chance(0.5):
        unit = span(d.currency.format("").strip(), form="hint")
        before, after = (before, unit) if d.currency.startswith("{") else (unit, "")
    elif value == "phone" and d.chance(0.15):
        before = span("+86 ▾" if d.chinese else "+1 ▾", form="input", operation="tap")
    elif d.chance(0.03):
        after = icon("close", BUTTON, "#aaa")
    return before, after


def field(d: Draft, kind: str, business: str = "", narrow: bool = False) -> str:
    value = _VALUES.get(kind, kind)
    label = d.word(kind, "labels")
    if value == "quantity" and d.chance(0.55):
        return d.row(label, f"<div>{stepper(d)}</div>", business)
    declared = declare(d, value)
    calculation = value if value in ("quantity", "amount") else ""
    alone = d.layout == "bare" or (value in ("text", "search") and d.chance(0.3))
    filled = d.chance(d.filled * (0.4 if alone else 1))
    hint = _hint(d, label, value)
    if d.chance(_CHOSEN.get(value, 0)):
        shown = _example(d, value) if filled or d.chance(0.3) else label if alone else d.word("choose")
        control = _chosen(d, value, shown, declared, calculation)
        return d.row("" if shown == label else label, control, business, hint, declared["id"])
    # The browser draws no placeholder in these.
    alone = alone and declared["type"] not in ("date", "time")
    if alone or d.chance(d.placeholders):
        declared["placeholder"] = _placeholder(d, kind, value, label, alone)
    content = _example(d, value, declared["type"] != "text") if filled else ""
    if declared["type"] == "number" and not content.replace(".", "").isdigit() and content:
        declared["type"] = "text"
    labels = marks(form="input", operation="type", value=value, calculation=calculation)
    if (value == "text" and d.chance(0.75)) or (value == "address" and d.chance(0.15)):
        a = attributes({**declared, "type": "", "rows": str(d.random.randint(2, 4))})
        control = d.part("textarea", escape(content), f"{a} {labels}")
    else:
        control = d.part("input", a=f"{attributes({**declared, 'value': content})} {labels}", marks=labels)
        before, after = ("", "") if narrow else _beside(d, value)
        if before or after:
            control = f'<div class="line">{before}<div class="grow">{control}</div>{after}</div>'
    return d.row("" if alone else label, control, business, hint, declared["id"])


def fields(d: Draft, kinds: str, business: str = "") -> list[str]:
    """Rows from a list in which `a?` is there half of the time, `a|b` is either, and `a+b` may share a line."""
    rows = []
    for entry in kinds.split():
        if entry.endswith("?") and d.chance(0.5):
            continue
        together = d.random.choice(entry.rstrip("?").split("|")).split("+")
        room = not d.phone or (d.layout != "left" and d.kit.name != "plain")
        if len(together) > 1 and room and not d.kit.cells and d.chance(0.6):
            cells = "".join(f"<div>{field(d, kind, business, narrow=True)}</div>" for kind in together)
            rows.append(f'<div class="cols" style="margin-bottom:8px">{cells}</div>')
        else:
            rows += [field(d, kind, business) for kind in together]
    return rows
