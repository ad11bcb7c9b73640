"""Icons and stand-ins for photographs."""

from forms.draft import Draft

ICONS = {
    "back": "M15 4l-8 8 8 8",
    "next": "M9 6l6 6-6 6",
    "down": "M6 9l6 6 6-6",
    "menu": "M3 6h18M3 12h18M3 18h18",
    "close": "M6 6l12 12M18 6L6 18",
    "check": "M4 13l5 5L20 7",
    "home": "M3 11l9-8 9 8v10h-6v-7H9v7H3z",
    "bin": "M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14",
    "star": "M12 2l3 7 7 .6-5.400 4.800L18.200 22 12 18l-6.200 4 1.600-7.600L2 9.600 9 9z",
    "eye": "M2 12q10-13 20 0-10 13-20 0M9 12a3 3 0 106 0 3 3 0 10-6 0",
    "search": "M3 10a7 7 0 1014 0 7 7 0 10-14 0M15 15l6 6",
    "username": "M8 7a4 4 0 108 0 4 4 0 10-8 0M4 21q0-7 8-7t8 7z",
    "password": "M5 11h14v10H5zM8 11V7a4 4 0 018 0v4",
    "email": "M3 5h18v14H3zM3 6l9 7 9-7",
    "phone": "M7 2h10v20H7zM11 18h2",
    "date": "M4 5h16v16H4zM4 10h16M8 2v5M16 2v5",
    "time": "M3 12a9 9 0 1018 0 9 9 0 10-18 0M12 7v5l4 2",
    "address": "M12 22L6 12a7 7 0 1112 0zM11 9h2",
    "card": "M2 5h20v14H2zM2 10h20",
    "code": "M12 2l8 3v8q-1 6-8 9-7-3-8-9V5z",
    "edit": "M4 20l1-5L17 3l4 4L9 19z",
}


def icon(name: str, a: str = "", colour: str = "currentColor", fill: str = "none") -> str:
    return (
        f'<span class="ico" {a}><svg width="20" height="20" viewBox="0 0 24 24" fill="{fill}" stroke="{colour}" '
        f'stroke-width="1.8"><path d="{ICONS.get(name, ICONS["edit"])}"/></svg></span>'
    )


def picture(d: Draft, width: int, height: int) -> str:
    roll = d.random.randrange
    shapes = "".join(
        f'<ellipse cx="{roll(width)}" cy="{roll(height)}" rx="{roll(8, 34)}" ry="{roll(8, 34)}" '
        f'fill="hsl({roll(360)} 45% {roll(25, 75)}%)"/>'
        for _ in range(4)
    )
    return (
        f'<svg role="img" width="{width}" height="{height}" style="background:hsl({roll(360)} 30% 86%)">{shapes}</svg>'
    )


def captcha(d: Draft, a: str) -> str:
    letters = "".join(d.random.choices("ABCDEFHKMNPRXY23456789", k=4))
    return (
        f'<svg width="80" height="32" style="background:#e6ecdf" {a}><text x="8" y="23" font-size="21" fill="#456" '
        f'rotate="{d.random.randint(-18, 18)}">{letters}</text><path d="M0 22L80 9" stroke="#a66"/></svg>'
    )
