"""Components other than fields: buttons, choices, ratings, products and amounts."""

from html import escape

from forms.draft import Draft, marks, span
from forms.pictures import icon, picture

BUTTON = marks(form="button", operation="tap")
CHOICE = marks(form="input", operation="tap")


def button(d: Draft, text: str, a: str = "") -> str:
    return d.part("secondary", escape(text), f"{BUTTON} {a}")


def link(d: Draft, text: str, a: str = "") -> str:
    return f'<a href="#" class="tint" {BUTTON} {a}>{escape(text)}</a>'


def heading(d: Draft, key: str, business: str = "", size: int = 16) -> str:
    title = span(d.word(key), form="title")
    tag = "h2" if size > 18 else "h4"
    return f'<{tag} class="pad" style="font-size:{size}px;margin:4px 0" {d.group(business)}>{title}</{tag}>'


def hold(d: Draft) -> str:
    text, labels = escape(d.word("hold")), marks(form="button", operation="long_press")
    body = d.part(d.random.choice(["primary", "secondary"]), text, labels)
    if d.chance(0.3):
        body = f'<div class="pill" style="text-align:center;padding:9px" {labels}>{text}</div>'
    return f'<div class="pad line {d.random.choice(["", "wide"])}" {d.group()}>{body}</div>'


def stepper(d: Draft) -> str:
    step = marks(form="button", operation="tap", calculation="quantity")
    number = marks(form="input", operation="type", calculation="quantity", value="quantity")
    return d.part("stepper", str(d.random.randint(1, 4)), number, less=step, more=step)


def _option(d: Draft, kind: str, text: str, on: bool) -> str:
    if kind == "chip":
        return span(text, "pill checked" if on else "pill", form="input", operation="tap")
    return d.part(kind, span(text, form="title", operation="tap"), CHOICE, on)


def choice(d: Draft, key: str, business: str = "") -> str:
    question, *options = d.word(f"choice_{key}", "choices").split("/")
    kind = d.random.choice(["radio", "radio", "radio", "chip", "chip", "checkbox", "select", "select", "select"])
    if kind == "select":
        shown = escape(d.random.choice([*options, d.word("choose")]))
        control = d.part("select", f"<option>{shown}</option>", CHOICE)
        if d.pickers:
            control = f'<div class="line apart" {CHOICE}><span>{shown}</span>{icon("next", colour="#999")}</div>'
        return d.row(question, control, business)
    chosen = d.random.randint(-1, len(options) - 1)
    body = "".join(_option(d, kind, text, index == chosen) for index, text in enumerate(options))
    stack = "stack" if kind != "chip" and d.chance(0.3) else ""
    return d.row(question, f'<div class="opts {stack}">{body}</div>', business)


def tick(d: Draft, key: str, business: str = "") -> str:
    """A lone checkbox or switch."""
    text, on = d.word(f"tick_{key}"), d.chance(0.4)
    if key not in ("agree", "login") and d.chance(0.55):
        body = f'<div class="line apart">{span(text, form="title")}{d.part("switch", "", CHOICE, on)}</div>'
    else:
        terms = link(d, d.word("terms")) if key == "agree" and d.chance(0.5) else ""
        body = f'<div class="opts">{_option(d, "checkbox", text, on)}{terms}</div>'
    return d.part("bare", a=d.group(business), control=body, hint="")


def rating(d: Draft) -> str:
    lit, colour = d.random.randint(0, 5), d.random.choice(["#f7b500", "#ee4a2f", "var(--c)"])
    stars = "".join(icon("star", CHOICE, *((colour, colour) if n < lit else ("#bbb", "none"))) for n in range(5))
    return d.row(d.word("rating"), f'<div class="line">{stars}</div>', "review")


def slider(d: Draft) -> str:
    control = f'<input type="range" style="width:100%" value="{d.random.randrange(100)}" {CHOICE}>'
    return d.row(d.word("number", "labels"), control, "")


def money(d: Draft, style: str = "", sign: str = "") -> str:
    figure = (
        f"{d.random.randint(1, d.random.choice([30, 300, 2000])):,}{d.random.choice(['', '.00', '.00', '.99', '.50'])}"
    )
    return span(sign + d.currency.format(figure), style, calculation="amount")


def amount(d: Draft, key: str, business: str) -> str:
    figure = money(d, d.random.choice(["", "red"]), "-" if key == "saving" else "")
    return f'<div class="pad line apart" {d.group(business)}>{span(d.word(key) + d.colon, form="title")}{figure}</div>'


def products(d: Draft, key: str, count: int) -> list[str]:
    size = d.random.choice([0, 56, 72, 88])
    counting = d.random.choice(["stepper", "stepper", "×{}", "x {}", "数量：{}" if d.chinese else "Qty: {}", ""])
    removable, ticked, varied = d.chance(0.3), d.chance(0.2) and size < 80, d.chance(0.6)
    cards = []
    for _ in range(count):
        number = (
            stepper(d)
            if counting == "stepper"
            else span(counting.format(d.random.randint(1, 4)), calculation="quantity")
        )
        lines = f"<div>{span(d.word(key), form='title')}</div>"
        lines += f'<div class="sm">{escape(d.word("variant"))}</div>' if varied else ""
        lines += f'<div class="line apart">{money(d, "red" if d.chinese else "")}{number if counting else ""}</div>'
        lead = (d.part("checkbox", "", CHOICE, True) if ticked else "") + (picture(d, size, size) if size else "")
        remove = icon("bin", BUTTON, "#888") if removable else ""
        cards.append(f'<div class="pad line" {d.group("product")}>{lead}<div class="grow">{lines}</div>{remove}</div>')
    return cards


def actions(d: Draft, key: str, total: bool) -> tuple[str, str]:
    """The submit button and its neighbours, as what ends the form and what is in the bottom bar."""
    text = d.word("submit_any" if key == "any" or d.chance(0.6 if key == "edit" else 0.15) else f"submit_{key}")
    if total and d.chance(0.65):
        body = f"{span(d.word('total') + d.colon, form='title')}{money(d, 'red')}"
        price = f'<div class="line {d.random.choice(["", "grow"])}" {d.group("submit")}>{body}</div>'
        send = d.part("primary", escape(text), f"{BUTTON} {d.group('submit')}")
        return "", f'<div class="bar">{price}{send}</div>'
    buttons = [d.part("primary", escape(text), f"{BUTTON} {d.group('submit')}")]
    if d.chance(0.4):
        buttons.insert(d.random.randint(0, 1), button(d, d.word("cancel"), d.group()))
    wide = "wide" if d.phone and d.chance(0.6) else ""
    before = amount(d, "total", "product") if total else ""
    if d.phone and d.chance(0.2):
        return before, f'<div class="bar {wide}">{"".join(buttons)}</div>'
    side = d.random.choice(["flex-start", "flex-start", "center", "flex-end"])
    return (
        f'{before}<div class="pad line {wide}" style="justify-content:{side};margin-top:8px">{"".join(buttons)}</div>',
        "",
    )
