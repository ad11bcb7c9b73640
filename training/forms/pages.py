"""Generates labelled form pages from seeds. README.md describes the labels."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from forms import surroundings
from forms.components import actions
from forms.draft import Draft
from forms.scenes import SCENES
from forms.words import TRADITIONAL

_CSS = (Path(__file__).parent / "page.css").read_text(encoding="utf-8")
_COLOURS = ("#1677ff", "#0d6efd", "#07c160", "#ee0a24", "#ff6a00", "#6750a4", "#009688", "#222", "#d81b60", "#3f51b5")
# Some kits name fonts on other sites. The policy keeps the browser from asking for them.
_POLICY = "default-src 'self' 'unsafe-inline' data:"


@dataclass(frozen=True)
class Page:
    html: str
    viewport: Literal["phone", "desktop"]
    kit: str
    scene: str
    language: str  # "en" or "zh"


def _theme(d: Draft, columns: bool) -> str:
    pick = d.random.choice
    width = 1080 if columns else pick([420, 520, 640, 800, 960])
    css = (
        f":root{{--c:{pick(_COLOURS)};--r:{pick([2, 4, 8, 20])}px;"
        f"--lw:{pick([92, 104, 120]) if d.phone else pick([110, 150])}px;"
        f"--pad:{16 if d.kit.cells else 0}px}}*{{transition:none!important;animation:none!important}}"
        f".main{{max-width:{width}px;padding:{0 if d.kit.cells else pick([10, 14, 20])}px}}"
    )
    if d.chance(0.5):
        css += f"body{{font-size:{d.random.randint(13, 17)}px}}"
    if d.chance(0.2):
        css += f"body{{font-family:{pick(['sans-serif', 'sans-serif', 'system-ui', 'serif'])}}}"
    if d.chance(0.25):
        css += ".lw{text-align:right;padding-right:10px}"
    if d.chance(0.12):
        # Not every kit has a dark theme, and this gives one to all.
        css += f"html{{filter:invert({pick([0.87, 0.93, 1])}) hue-rotate(180deg)}}"
    return css


def generate(seed: int, held_out: bool) -> Page:
    """The page of a seed. Held-out pages have kits and wordings of their own."""
    d = Draft(seed, held_out)
    scene = d.random.choices(list(SCENES), [weight for _, weight, _ in SCENES.values()])[0]
    build, _, submit = SCENES[scene]
    top, opening = surroundings.header(d, scene)
    sections = ["".join(rows) for rows in build(d) if rows]
    if d.kit.cells or d.chance(0.35):
        sections = [d.part("panel", section) for section in sections]
    columns = not d.phone and len(sections) > 2 and d.chance(0.6)
    body = "".join(sections)
    if columns:
        body = f'<div class="cols" style="gap:40px"><div>{sections[0]}</div><div>{"".join(sections[1:])}</div></div>'
    ending, bar = actions(d, submit, total=scene == "checkout" or (scene == "booking" and d.chance(0.5)))
    main = opening + d.part("form", body + ending) + surroundings.closing(d, scene)
    sheet = f'<link rel="stylesheet" href="/kits/{d.kit.name}/{d.kit.stylesheet}">' if d.kit.package else ""
    variant = d.random.choice(["", "o", "g"]) if d.kit.name == "native" else ""
    # The bar ends the page and never floats: marks that it covered would label what is drawn over them.
    html = (
        f'<!doctype html><html lang="{d.language}" data-theme="light"><head><meta charset="utf-8">'
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">'
        f'<meta name="viewport" content="width=device-width,initial-scale=1">{sheet}'
        f'<style>{_CSS}{d.part("css")}{_theme(d, columns)}</style><script src="/marks.js"></script></head>'
        f'<body class="{variant}" data-weui-theme="light">{top}'
        f'<div class="wrap">{surroundings.sidebar(d)}<div class="main">{main}</div></div>'
        f"{bar or surroundings.footer(d)}</body></html>"
    )
    if d.chinese and d.chance(0.07):
        html = html.translate(TRADITIONAL)
    return Page(html, "phone" if d.phone else "desktop", d.kit.name, scene, d.language)
