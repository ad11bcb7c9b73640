"""Turns glyphs into what the encoder meets on screens, and draws the controls and letters that icon sets lack."""

import random
import string

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from icon_sets import OTHER, SIDE, Glyph

INPUT_SIDE = 32
CONTROLS = ("switch_off", "switch_on", "checkbox_off", "checkbox_on", "radio_off", "radio_on")
# In a frame, these would be another icon or a control.
UNFRAMED = (*CONTROLS, "stop", "check")


def normalised(ink: np.ndarray) -> np.ndarray:
    """Cut to its ink, centred in a square and at full strength, as src/vision/icon_reader.cpp does it."""
    left, top, width, height = cv2.boundingRect((ink > 0.12 * ink.max()).astype(np.uint8))
    scale = (INPUT_SIDE - 4) / max(width, height, 1)
    size = (max(1, round(width * scale)), max(1, round(height * scale)))
    square = np.zeros((INPUT_SIDE, INPUT_SIDE), np.float32)
    if width > 0:
        x, y = (INPUT_SIDE - size[0]) // 2, (INPUT_SIDE - size[1]) // 2
        cut = ink[top : top + height, left : left + width].astype(np.float32)
        square[y : y + size[1], x : x + size[0]] = cv2.resize(cut, size, interpolation=cv2.INTER_AREA)
    return square.clip(0) / max(float(square.max()), 1e-3)


def framed(ink: np.ndarray, chance: random.Random) -> np.ndarray:
    """On a disc or in a ring."""
    margin = chance.randint(10, 34)
    ink = np.pad(ink, margin).astype(np.float32)
    middle = len(ink) // 2
    frame = np.zeros(ink.shape, np.uint8)
    filled = chance.random() < 0.65
    cv2.circle(frame, (middle, middle), middle - 4, 255, -1 if filled else chance.randint(2, 6), cv2.LINE_AA)
    if not filled:
        return np.asarray(np.maximum(ink, frame * chance.uniform(0.4, 1)))
    disc, glyph = chance.choice(((1, 0), (1, 0), (1, 0.3), (0.15, 1), (0.4, 1)))
    return np.asarray((frame * disc + ink * (glyph - disc)).clip(0))


def varied(glyph: Glyph, chance: random.Random) -> np.ndarray:
    ink = np.pad(glyph.mask, 6)
    if glyph.label not in CONTROLS and (pick := chance.random()) < 0.5:
        changed = (cv2.erode if pick < 0.35 else cv2.dilate)(ink, np.ones((chance.randint(2, 4),) * 2, np.uint8))
        ink = changed if changed.sum() > 0.3 * ink.sum() else ink
    turn = cv2.getRotationMatrix2D((38, 38), chance.gauss(0, 1.5), 1)
    turn[0] *= chance.uniform(0.88, 1.1)
    ink = cv2.warpAffine(ink, turn, (len(ink) + 8, len(ink)))[:, :76]
    if glyph.label not in UNFRAMED and chance.random() < 0.2:
        ink = framed(ink, chance)
    elif chance.random() < 0.12:
        corner = (62, chance.choice((14, 14, 62)))  # a badge, or the gap left for one
        cv2.circle(ink, corner, chance.randint(10, 18), 0, -1)
        cv2.circle(ink, corner, chance.randint(5, 10), chance.choice((0, 150, 255)), chance.choice((-1, 3)))
    side = chance.randint(24, 72)
    return normalised(cv2.resize(ink, (side, side), interpolation=cv2.INTER_AREA)) ** chance.uniform(0.7, 1.3)


def draw_control(label: str, chance: random.Random) -> Glyph:
    image = Image.new("L", (256, 256))
    pen = ImageDraw.Draw(image)
    on, line = label.endswith("_on"), chance.randint(8, 24)
    if label.startswith("switch"):
        half = chance.randint(48, 72)
        slim = chance.random() < 0.35
        track, thumb = (half * 0.68, half) if slim else (half, half * chance.uniform(0.55, 0.92))
        shade = chance.randint(70, 255)
        outline = 255 if not slim and chance.random() < 0.2 else None
        pen.rounded_rectangle((24, 128 - track, 232, 128 + track), track, shade // 4 if outline else shade, outline, 8)
        x = 232 - track if on else 24 + track
        fill = (
            chance.choice((255, 255, 30))
            if slim
            else 255
            if outline
            else chance.choice((0, 0, 255 if shade < 150 else 0))
        )
        pen.ellipse((x - thumb, 128 - thumb, x + thumb, 128 + thumb), fill, shade if slim else None, 4)
    else:
        radius = 104 if label.startswith("radio") else chance.randint(4, 50)
        solid = on and chance.random() < (0.3 if radius == 104 else 0.75)
        pen.rounded_rectangle((24, 24, 232, 232), radius, 255 if solid else 0, 255, line)
        if on and radius == 104:
            dot = chance.randint(36, 68)
            pen.ellipse((128 - dot, 128 - dot, 128 + dot, 128 + dot), 0 if solid else 255)
        elif on:
            reach = chance.uniform(0.8, 1.2)
            points = [(128 + x * reach, 128 + y * reach) for x, y in ((-58, 2), (-20, 40), (58, -40))]
            pen.line(points, 0 if solid else 255, chance.randint(14, 28), "curve")
    return Glyph(label, np.array(image.resize((SIDE, SIDE), Image.Resampling.BOX)))


def draw_lookalike(font: ImageFont.FreeTypeFont, chance: random.Random) -> Glyph:
    """Letters, Chinese characters and scraps of pictures, which must not be taken for icons."""
    if chance.random() < 0.2:
        blotches = np.random.default_rng(chance.getrandbits(32)).integers(
            0, 256, (chance.randint(3, 12),) * 2, np.uint8
        )
        return Glyph(OTHER, cv2.resize(blotches, (SIDE, SIDE), interpolation=cv2.INTER_CUBIC))
    letters = [c for c in string.ascii_letters + string.digits if c not in "xXoO0QilIBGfvV"]
    chinese = bytes((chance.randint(0xB0, 0xD6), chance.randint(0xA1, 0xFE))).decode("gb2312")
    text = chinese if chance.random() < 0.5 else "".join(chance.choices(letters, k=chance.randint(1, 2)))
    image = Image.new("L", (SIDE, SIDE))
    ImageDraw.Draw(image).text((SIDE / 2, SIDE / 2), text, 255, font, "mm")
    return Glyph(OTHER, np.array(image))
