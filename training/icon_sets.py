"""Openly licensed icon sets from npm, drawn as masks and labelled by name."""

import json
import random
import re
import subprocess
import tarfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
import resvg_py

# Iconify's names for them. data/models/README.md has their makers and licences.
SETS = (
    *("ic", "mdi", "tabler", "lucide", "ph", "ri", "bi", "ion", "heroicons", "ant-design", "mingcute", "tdesign"),
    *("fa6-solid", "fluent", "carbon", "icon-park-outline", "hugeicons", "bx", "uil", "majesticons", "mynaui"),
)
# Never trained on, so that it can measure the encoder.
HELD_OUT_SET = "iconoir"
OTHER = "other"
SIDE = 64
STYLE = re.compile(
    r"^(baseline|outline|round|sharp|brand)-|"
    r"-(24-regular|24-filled|0\d|fill|filled|line|outline|outlined|solid|sharp|bold|light|thin|lg|rounded)$"
)
FRAME = re.compile(r"^(circle|square)-|-(circle|square)$")
UNUSED_STYLE = re.compile(r"twotone|duotone|-(10|12|16|20|28|32|48)-(solid|regular|filled|light)")


@dataclass(frozen=True)
class Glyph:
    label: str
    mask: np.ndarray


def read_names() -> dict[str, str]:
    lines = (Path(__file__).parent / "icon_names.txt").read_text(encoding="utf-8").splitlines()
    entries = (line.split(": ") for line in lines if not line.startswith("#"))
    return {name: label for label, names in entries for name in names.split()}


def svgs_of(name: str, cache: Path) -> Iterator[tuple[str, str]]:
    pattern = f"iconify-json-{name}-[0-9]*.tgz"
    if not any(cache.glob(pattern)):
        subprocess.run(["npm", "pack", "--silent", "--ignore-scripts", f"@iconify-json/{name}"], cwd=cache, check=True)
    with tarfile.open(next(cache.glob(pattern))) as archive:
        member = archive.extractfile("package/icons.json")
        assert member is not None
        icons = json.load(member)
    for key, icon in icons["icons"].items():
        width, height = (icon.get(side, icons.get(side, 16)) for side in ("width", "height"))
        frame = f'width="{SIDE}" height="{SIDE}" viewBox="0 0 {width} {height}"'
        yield key, f'<svg xmlns="http://www.w3.org/2000/svg" {frame}>{icon["body"]}</svg>'


def draw(svg: str) -> np.ndarray:
    png = bytes(resvg_py.svg_to_bytes(svg_string=svg, skip_system_fonts=True))
    return np.ascontiguousarray(cv2.imdecode(np.frombuffer(png, np.uint8), cv2.IMREAD_UNCHANGED)[:, :, 3])


def glyphs_of(name: str, cache: Path, others: int, chance: random.Random) -> list[Glyph]:
    """Every glyph that has a label, and that many which share no word with any."""
    names = read_names()
    labelled, rest = [], []
    for key, svg in svgs_of(name, cache):
        plain = STYLE.sub("", key)
        label = names.get(plain) or names.get(STYLE.sub("", FRAME.sub("", plain)))
        if UNUSED_STYLE.search(key):
            continue
        if label:
            labelled.append((label, svg))
        elif not any(
            word in names or word in ("arrow", "circle", "square", "toggle", "checkbox", "radio")
            for word in plain.split("-")
        ):
            rest.append((OTHER, svg))
    chosen = labelled + chance.sample(rest, min(others, len(rest)))
    return [glyph for label, svg in chosen if (glyph := Glyph(label, draw(svg))).mask.max() > 128]
