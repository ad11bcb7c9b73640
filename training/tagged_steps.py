"""Reads the tagged steps in steps/, and makes more of them by exchanging their parts."""

import random
import re
from collections import defaultdict
from dataclasses import dataclass, replace
from pathlib import Path

ROLES = "tvpna"
MARKUP = re.compile(r"\{(\w+)\}|\[([tvpna]) ([^\[\]{}]+)\]|([^\[\]{}]+)")
# The writers changed app about this often, so a block that is held out shares few labels with the rest.
BLOCK = 15


@dataclass(frozen=True)
class Piece:
    text: str
    role: str  # empty outside a part
    clause: int
    frame: str


@dataclass(frozen=True)
class Step:
    pieces: tuple[Piece, ...]
    voice: str
    held_out: bool

    @property
    def text(self) -> str:
        return "".join(piece.text for piece in self.pieces)


def parse(line: str) -> tuple[Piece, ...]:
    matches = list(MARKUP.finditer(line))
    if not line.startswith("{") or "".join(match[0] for match in matches) != line:
        raise ValueError(f"badly tagged: {line}")
    pieces: list[Piece] = []
    clause, frame = 0, ""
    for match in matches:
        if match[1]:
            clause, frame = clause + 1, match[1]
        else:
            pieces.append(Piece(match[3] or match[4], match[2] or "", clause, frame))
    return tuple(pieces)


def read_steps(folder: Path) -> list[Step]:
    return [
        Step(parse(line), path.stem, number // BLOCK % 12 == 5)
        for path in sorted(folder.glob("*.txt"))
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines())
        if line
    ]


def varied(steps: list[Step], chance: random.Random) -> list[Step]:
    """Each step again with other things and values in it, so that a frame is learnt from the words around them."""
    pools: dict[tuple[str, str, str], list[str]] = defaultdict(list)

    def pool_of(step: Step, piece: Piece) -> list[str]:
        is_own_sort = piece.role in "na" or piece.frame in ("count", "page", "return", "stay")
        return pools[step.voice[:2], piece.role, piece.frame if is_own_sort else ""]

    for step in steps:
        for piece in step.pieces:
            if piece.role:
                pool_of(step, piece).append(piece.text)

    def vary(step: Step, piece: Piece) -> Piece:
        if not piece.role or piece.role in "an" or chance.random() < 0.4:
            return piece
        text = chance.choice(pool_of(step, piece))
        return replace(piece, text=re.sub('["“”「」]', "", text) or text if chance.random() < 0.3 else text)

    return [replace(step, pieces=tuple(vary(step, piece) for piece in step.pieces)) for step in steps]
