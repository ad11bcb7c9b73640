"""Cluttered lab desktops, 1920x1080, each with an operator prompt on top."""

import random
from html import escape
from typing import Any, NamedTuple

LOOKS = 3


class Look(NamedTuple):
    css: str
    icon: bool
    main: tuple[int, int, int, int]  # left, top, width, height
    second: tuple[int, int, int, int]
    dialog: tuple[int, int, int, int]


BASE = """
* { box-sizing: border-box } html, body { margin: 0; width: 1920px; height: 1080px; overflow: hidden } body { position: relative }
.window { position: absolute; display: flex; flex-direction: column; overflow: hidden; background: var(--face); border: 1px solid var(--edge) }
.title { display: flex; justify-content: space-between; padding: 5px 10px; background: var(--bar); color: var(--caption); white-space: pre }
.row { display: flex; gap: 18px; padding: 5px 10px; white-space: nowrap } .row b { padding: 2px 12px; border: 1px solid var(--edge); font-weight: 400 }
.panes { display: flex; flex: 1; gap: 5px; min-height: 0; padding: 4px }
.pane { flex: 1; overflow: hidden; margin: 0; background: var(--paper); border: 1px solid var(--edge) }
pre.pane { padding: 5px; font: 13px/19px 'Liberation Mono', monospace }
table { width: 100%; border-collapse: collapse; white-space: nowrap } td, th { padding: 3px 7px; border: 1px solid #8884; text-align: left }
th { background: var(--face) } .PASS { color: #23973f } .FAIL { color: #dc3b34 } .INCONC { color: #c58400 } .RUNNING { color: #3b82e6 }
.tasks { position: absolute; left: 0; right: 0; bottom: 0; height: 40px; align-items: center; background: var(--face); border-top: 1px solid var(--edge) }
.message { display: flex; flex: 1; align-items: center; gap: 16px; padding: 8px 22px; white-space: pre-line }
.icon { flex: none; width: 32px; height: 32px; border-radius: 50%; background: #1c4fb8; color: #fff; font: bold 22px/32px serif; text-align: center }
.buttons { display: flex; justify-content: flex-end; gap: 10px; padding: 14px 20px } button { min-width: 84px; color: inherit; font: inherit }
"""
CLASSIC = """
body { --face: #d4d0c8; --paper: #fff; --edge: #808080; --bar: linear-gradient(90deg, #0a246a, #a6caf0); --caption: #fff;
  background: #3a6ea5; color: #000; font: 13px 'Liberation Sans', 'Noto Sans CJK SC', sans-serif }
.window { border: 3px outset #eee } .title { padding: 3px 6px; font-weight: bold } .buttons { justify-content: center }
button { height: 25px; border: 2px outset #fff; background: var(--face) } button:first-child { outline: 1px solid #000 }
"""
LIGHT = """
body { --face: #f3f3f3; --paper: #fff; --edge: #c6c6c6; --bar: #e6edf6; --caption: #1b1b1b;
  background: linear-gradient(140deg, #9fc4ea, #3f6fc0); color: #1b1b1b; font: 14px 'Noto Sans CJK SC', sans-serif }
.window { border-radius: 8px; box-shadow: 0 8px 28px #0005 } #dialog { background: #fff; font-size: 16px } #dialog .title { padding: 8px 18px }
.buttons { background: var(--face) } button { width: 112px; height: 34px; border: 1px solid var(--edge); border-radius: 5px; background: #fff }
button:first-child { border: 0; background: #0067c0; color: #fff }
"""
DARK = """
body { --face: #2c2f35; --paper: #1c1e22; --edge: #4c515a; --bar: #16181b; --caption: #d5d8de;
  background: #0e1621; color: #d5d8de; font: 13px 'DejaVu Sans', 'Noto Sans CJK SC', sans-serif }
#dialog { border-color: #d8922c; background: #373b43; color: #f2f2f2; font-size: 18px; line-height: 1.45; box-shadow: 0 0 30px #000 }
#dialog .title { padding: 8px 16px; color: #f0b050; font-size: 15px; font-weight: bold }
button { padding: 6px 24px; border: 1px solid #7b818c; border-radius: 3px; background: #4a4f59; font-size: 16px }
button:first-child { border-color: #f0b050 }
"""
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
    return f'<div class="window" id="{name}" style="{place}"><div class="title"><span>{escape(title)}</span><span>{controls}</span></div>{body}</div>'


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
        rows += f'<tr><td>TC {7 + row // 9}.{row % 9 + 1}<td>{rng.choice(CASES)}<td>n{rng.choice((1, 28, 41, 78))}<td class="{verdict}">{verdict}<td>{took}'
    clock, log = rng.randint(9, 16) * 3_600_000 + rng.randint(0, 3_000_000), ""
    for _ in range(52):
        clock += rng.randint(8, 2400)
        log += f"{clock // 3_600_000:02}:{clock // 60_000 % 60:02}:{clock // 1000 % 60:02}.{clock % 1000:03}  {escape(rng.choice(SIGNALS))}\n"
    return (
        f'<div class="row">{spans("span", "File|Edit|View|Campaign|Instruments|Reports|Help")}</div>'
        f'<div class="row">{spans("b", "Open|Save|Run|Pause|Stop|Skip|Export log")}</div>'
        f'<div class="panes"><div class="pane"><table><tr>{spans("th", "ID|Test case|Band|Verdict|Time")}{rows}</table></div>'
        f'<pre class="pane">{log}</pre></div><div class="row">{spans("span", f"Running case {running + 1}|Cell 1: ON|UE: registered")}</div>'
    )


def monitor(rng: random.Random) -> str:
    rows = "".join(
        f"<tr><td>{row + 1}<td>-{rng.randint(70, 105)} dBm<td>{rng.randint(8, 30)} dB<td>{rng.random():.2f} %"
        for row in range(22)
    )
    return (
        f'<div class="row">{spans("span", "Cell|Uplink|Downlink|Options")}</div>'
        f'<div class="panes"><div class="pane"><table><tr>{spans("th", "Sample|RSRP|SINR|BLER")}{rows}</table></div></div>'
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
        f'<!doctype html><html lang="zh-CN"><meta charset="utf-8"><title>Lab desktop</title><style>{BASE}{style.css}</style><body>'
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
