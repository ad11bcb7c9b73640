"""Cluttered lab desktops, 1920x1080, each with an operator prompt on top."""

import random
from html import escape
from pathlib import Path
from typing import Any, NamedTuple

LOOKS = 3


class Look(NamedTuple):
    css: str
    icon: bool
    main: tuple[int, int, int, int]  # left, top, width, height
    second: tuple[int, int, int, int]
    dialog: tuple[int, int, int, int]


BASE = (Path(__file__).parent / "looks" / "base.css").read_text()
CLASSIC = (Path(__file__).parent / "looks" / "classic.css").read_text()
LIGHT = (Path(__file__).parent / "looks" / "light.css").read_text()
DARK = (Path(__file__).parent / "looks" / "dark.css").read_text()
STYLES = (
    Look(CLASSIC, True, (0, 0, 1560, 1038), (1400, 470, 500, 520), (700, 420, 450, 170)),
    Look(LIGHT, False, (190, 24, 1700, 980), (24, 560, 520, 440), (1020, 290, 560, 240)),
    Look(DARK, False, (14, 12, 1480, 1016), (1380, 70, 520, 620), (360, 630, 680, 260)),
)
CASES = (
    "Initial IMS registration",
    "MO voice call with preconditions",
    "MT voice call, early media",
    "MO RTT call setup",
    "Upgrade voice call to RTT",
    "Downgrade RTT call to voice",
    "RTT text with redundancy",
    "Receive RTT text under packet loss",
    "Call hold and resume",
    "Call release by network",
    "Emergency call with RTT",
    "SMS over IMS",
    "Session timer refresh",
    "EPS fallback during call setup",
    "语音通话建立与释放",
    "实时文本收发",
)
SIGNALS = (
    "UE -> SS  SIP INVITE sip:user@ims.example (m=audio)",
    "SS -> UE  SIP 100 Trying",
    "SS -> UE  SIP 183 Session Progress",
    "UE -> SS  SIP PRACK",
    "SS -> UE  SIP 180 Ringing",
    "SS -> UE  SIP 200 OK (INVITE)",
    "UE -> SS  SIP ACK",
    "UE -> SS  SIP re-INVITE m=text t140/1000 red/1000",
    "INFO      Voice call established, codec AMR-WB",
    "INFO      RTT stream active, T.140 block received",
    "SS -> UE  RRCReconfiguration",
    "UE -> SS  RRCReconfigurationComplete",
    "UE -> SS  SIP BYE",
    "SS -> UE  SIP 200 OK (BYE)",
    "INFO      Call released, cause: normal clearing",
    "INFO      Waiting for operator response",
    "WARN      RTCP report late on text stream",
    "UE -> SS  MeasurementReport",
)


def spans(tag: str, names: str) -> str:
    return "".join(f"<{tag}>{name}</{tag}>" for name in names.split("|"))


def window(box: tuple[int, int, int, int], title: str, body: str, name: str) -> str:
    place = f"left: {box[0]}px; top: {box[1]}px; width: {box[2]}px; height: {box[3]}px"
    controls = "&times;" if name == "dialog" else "&ndash;    &#9633;    &times;"
    return (
        f'<div class="window" id="{name}" style="{place}"><div class="title">'
        f"<span>{escape(title)}</span><span>{controls}</span></div>{body}</div>"
    )


def tester(rng: random.Random) -> str:
    running = rng.randint(14, 30)
    rows = ""
    for row in range(rng.randint(34, 44)):
        verdict = (
            rng.choice(("PASS", "PASS", "PASS", "FAIL", "INCONC"))
            if row < running
            else "RUNNING"
            if row == running
            else "Queued"
        )
        took = f"0{rng.randint(0, 6)}:{rng.randint(0, 59):02}" if row < running else ""
        rows += (
            f"<tr><td>TC {7 + row // 9}.{row % 9 + 1}<td>{rng.choice(CASES)}"
            f'<td>n{rng.choice((1, 28, 41, 78))}<td class="{verdict}">{verdict}<td>{took}'
        )
    clock, log = rng.randint(9, 16) * 3_600_000 + rng.randint(0, 3_000_000), ""
    for _ in range(52):
        clock += rng.randint(8, 2400)
        log += (
            f"{clock // 3_600_000:02}:{clock // 60_000 % 60:02}:{clock // 1000 % 60:02}.{clock % 1000:03} "
            f" {escape(rng.choice(SIGNALS))}\n"
        )
    return (
        f'<div class="row">{spans("span", "File|Edit|View|Campaign|Instruments|Reports|Help")}</div>'
        f'<div class="row">{spans("b", "Open|Save|Run|Pause|Stop|Skip|Export log")}</div>'
        '<div class="panes"><div class="pane"><table>'
        f"<tr>{spans('th', 'ID|Test case|Band|Verdict|Time')}{rows}</table></div>"
        f'<pre class="pane">{log}</pre></div><div '
        f'class="row">{spans("span", f"Running case {running + 1}|Cell 1: ON|UE: registered")}</div>'
    )


def monitor(rng: random.Random) -> str:
    rows = "".join(
        f"<tr><td>{row + 1}<td>-{rng.randint(70, 105)} dBm<td>{rng.randint(8, 30)} dB<td>{rng.random():.2f} %"
        for row in range(22)
    )
    return (
        f'<div class="row">{spans("span", "Cell|Uplink|Downlink|Options")}</div>'
        '<div class="panes"><div class="pane"><table>'
        f"<tr>{spans('th', 'Sample|RSRP|SINR|BLER')}{rows}</table></div></div>"
    )


def desktop(prompt: dict[str, Any], look: int, seed: int) -> tuple[str, tuple[int, int, int, int]]:
    """Return the page, and a loose region (left, top, right, bottom) round its dialog."""
    rng = random.Random(seed * LOOKS + look)
    style = STYLES[look]
    left, top, width, height = style.dialog
    # The region stays put; the dialog moves inside it.
    region = (left - 45, top - 45, left + width + 45, top + height + 45)
    box = (left + rng.randint(-22, 22), top + rng.randint(-22, 22), width, height)
    mark = "?" if prompt["buttons"][0] in ("Yes", "是") else "i"
    icon = f'<div class="icon">{mark}</div>' if style.icon else ""
    buttons = "".join(f"<button>{escape(label)}</button>" for label in prompt["buttons"])
    dialog = f'<div class="message">{icon}<div>{escape(prompt["text"])}</div></div><div class="buttons">{buttons}</div>'
    page = (
        '<!doctype html><html lang="zh-CN"><meta charset="utf-8">'
        f"<title>Lab desktop</title><style>{BASE}{style.css}</style><body>"
        + window(
            style.main, f"Conformance Test Manager - IMS_RTT_campaign_{rng.randint(1, 40):02}", tester(rng), "main"
        )
        + window(style.second, rng.choice(("Radio Monitor", "Cell Measurements", "射频监视器")), monitor(rng), "second")
        + f'<div class="row tasks">{spans("b", "Start|Test Manager|Radio Monitor|Log Viewer|Reports")}'
        + f'<span style="margin-left: auto">ENG &nbsp; {rng.randint(9, 17)}:{rng.randint(0, 59):02}</span></div>'
        + window(box, prompt["title"], dialog, "dialog")
        + "</body></html>"
    )
    return page, region
