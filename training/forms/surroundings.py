"""What stands around a form: bars, menus, notices and footers."""

from html import escape

from forms.components import BUTTON, button, heading, hold, link
from forms.declarations import declare
from forms.draft import Draft, attributes, marks, span
from forms.pictures import icon, picture


def _links(d: Draft, count: int, key: str = "menu", between: str = "") -> str:
    return between.join(link(d, d.word(key), d.group()) for _ in range(count))


def _search_box(d: Draft) -> str:
    labels = marks(form="input", operation="type", value="search")
    a = attributes({**declare(d, "search"), "placeholder": d.word("search", "labels")})
    box = f'<div class="grow">{d.part("input", a=f"{a} {labels}", marks=labels)}</div>'
    go = icon("search", BUTTON) if d.chance(0.6) else button(d, d.word("submit_search"))
    return f'<div class="line pad" style="max-width:380px" {d.group()}>{box}{go}</div>'


def header(d: Draft, scene: str) -> tuple[str, str]:
    """The top bar, and what opens the page's main column."""
    titled = d.phone and d.chance(0.6)
    bar = ""
    if titled:
        title = span(d.word(f"heading_{scene}"), form="title")
        bar = icon(d.random.choice(["back", "back", "close", "menu"]), f"{BUTTON} {d.group()}")
        side = d.random.choice(["left", "center"])
        bar += f'<div class="grow" style="font-size:17px;text-align:{side}" {d.group()}>{title}</div>'
        bar += _links(d, 1, "link") if d.chance(0.25) else ""
    elif d.chance(0.65):
        bar = f'<b class="grow">{escape(d.word("brand"))}</b>'
        bar += _links(d, d.random.randint(0, 2) if d.phone else d.random.randint(3, 6))
        bar += icon(d.random.choice(["menu", "username", "search"]), f"{BUTTON} {d.group()}")
    opening = _search_box(d) if d.chance(0.12) else ""
    if d.chance(0.06 if d.phone else 0.25):
        opening += f'<div class="pad sm">{_links(d, d.random.randint(2, 3), between=" / ")}</div>'
    if d.chance(0.25 if scene == "login" else 0.05):
        opening += f'<div class="pad" style="text-align:center">{picture(d, 72, 72)}</div>'
    if not titled and d.chance(0.9):
        opening += heading(d, f"heading_{scene}", size=d.random.randint(19, 28))
    if d.chance(0.15):
        opening += f'<div class="pad">{escape(d.word("paragraph"))}</div>'
    if d.chance(0.2):
        opening += notice(d)
    return (f'<div class="top {d.random.choice(["", "solid"])}">{bar}</div>' if bar else ""), opening


def notice(d: Draft) -> str:
    return f'<div class="{d.random.choice(["note", "pad sm"])}" {d.group()}>{span(d.word("notice"), form="hint")}</div>'


def closing(d: Draft, scene: str) -> str:
    body = hold(d) if d.chance(0.2 if scene in ("review", "contact", "search") else 0.04) else ""
    if scene in ("login", "signup") and d.chance(0.8):
        body += f'<div class="pad opts apart">{_links(d, d.random.randint(1, 2), "account_link")}</div>'
    elif d.chance(0.2):
        body += f'<div class="pad opts">{_links(d, d.random.randint(1, 2), "link")}</div>'
    return body + (notice(d) if d.chance(0.12) else "")


def sidebar(d: Draft) -> str:
    return f'<div class="side">{_links(d, d.random.randint(4, 7))}</div>' if not d.phone and d.chance(0.3) else ""


def footer(d: Draft) -> str:
    if d.phone and d.chance(0.12):
        names = d.random.sample(["home", "search", "star", "username", "email", "date"], 4)
        tabs = (f'<a href="#" class="tab" {BUTTON} {d.group()}>{icon(n)}{escape(d.word("menu"))}</a>' for n in names)
        return f'<div class="bar">{"".join(tabs)}</div>'
    if d.chance(0.15 if d.phone else 0.45):
        links = _links(d, d.random.randint(0, 4), between=" · ")
        return (
            f'<div class="sm" style="text-align:center;padding:16px">{links}<div>{escape(d.word("footer"))}</div></div>'
        )
    return ""
