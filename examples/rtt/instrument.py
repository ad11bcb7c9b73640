"""A simulated network tester on loopback. It prompts for nine RTT scenarios, and judges by the call's true state."""

import argparse
import contextlib
import json
import random
import threading
import time
from dataclasses import asdict, dataclass
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

# Each scenario's prompt in English and in Chinese, and the call's state when it has gone well.
SCENARIOS = {
    "call": (
        "Make a voice call from the UE to {number}, then press OK.",
        "请使用被测终端拨打 {number}，接通后点击确定。",
        "voice",
    ),
    "upgrade": (
        "Upgrade the call to RTT on the UE, then press OK.",
        "请在终端上将通话升级为 RTT，完成后点击确定。",
        "rtt",
    ),
    "verify upgrade": ("Does the UE show that the call is in RTT mode?", "终端是否已进入 RTT 通话？", "rtt"),
    "send": (
        'Send the RTT message "{sent}" from the UE, then press OK.',
        "请在终端上发送 RTT 消息“{sent}”，然后点击确定。",
        "rtt",
    ),
    "verify sent": ("Does the UE show the message that was sent?", "终端上是否显示了已发送的消息？", "rtt"),
    "verify received": ('Did the UE receive the message "{reply}"?', "终端是否收到消息“{reply}”？", "rtt"),
    "downgrade": (
        "Downgrade the call from RTT to voice, then press OK.",
        "请将 RTT 通话降级为语音通话，完成后点击确定。",
        "voice",
    ),
    "verify downgrade": ("Is the UE back in a voice call?", "终端是否已回到语音通话？", "voice"),
    "hang up": ("Hang up the call on the UE, then press OK.", "请在终端上挂断通话，然后点击确定。", "ended"),
}
WORDS = ["amber", "harbour", "meadow", "pencil", "rocket", "summer", "tunnel", "window"]
NETWORK_DELAY = 0.3


@dataclass
class Call:
    """As the phone is told of it."""

    mode: str = "ended"
    number: str = ""
    sent: str = ""
    received: str = ""


class Instrument:
    def __init__(self, rounds: int, faults: list[str], seed: int) -> None:
        self.lock = threading.Lock()
        self.plan = [(turn, name) for turn in range(rounds) for name in SCENARIOS]
        self.faults = faults
        self.chance = random.Random(seed)
        self.call = Call()
        self.typed = ""
        self.values: dict[str, str] = {}
        self.prompt: dict[str, Any] | None = None
        self.results: list[dict[str, Any]] = []
        self.prepare()

    @property
    def scenario(self) -> str:
        return self.plan[len(self.results)][1] if len(self.results) < len(self.plan) else ""

    @property
    def is_faulty(self) -> bool:
        return bool(self.scenario) and f"{self.plan[len(self.results)][0] + 1}:{self.scenario}" in self.faults

    def prepare(self) -> None:
        name = self.scenario
        if name == "call":
            sent, reply = (
                " ".join(self.chance.sample(WORDS, 2)) + f" {self.chance.randrange(22, 99)}" for _ in range(2)
            )
            self.values = {"number": str(self.chance.randrange(5552000, 5559999)), "sent": sent, "reply": reply}
            self.typed = ""
        if self.is_faulty and name.endswith("grade") and name.startswith("verify"):
            self.call.mode = "voice" if self.call.mode == "rtt" else "rtt"
        if self.is_faulty and name == "verify sent":
            self.call.sent = ""
        if name:
            threading.Thread(target=self.ask, args=(name, self.is_faulty), daemon=True).start()

    def ask(self, name: str, is_faulty: bool) -> None:
        time.sleep(NETWORK_DELAY)
        for character in garbled(self.values["reply"], is_faulty) if name == "verify received" else "":
            self.call.received += character
            time.sleep(0.04)
        chinese = self.plan[len(self.results)][0] % 2
        text = SCENARIOS[name][chinese].format(**self.values)
        buttons = (["Yes", "No"], ["是", "否"]) if name.startswith("verify") else (["OK", "Fail"], ["确定", "失败"])
        self.prompt = {"text": text, "buttons": buttons[chinese], "at": time.time()}

    def signal(self, what: str, value: str) -> None:
        """From the phone. Text comes a character at a time, and is never taken back."""
        changes = {
            "call": ("ended", "voice"),
            "upgrade": ("voice", "rtt"),
            "downgrade": ("rtt", "voice"),
            "hang up": (self.call.mode, "ended"),
        }
        if what in changes and changes[what][0] == self.call.mode and not (self.is_faulty and what == self.scenario):
            if what == "call":
                self.call = Call(number=value)
            threading.Timer(NETWORK_DELAY, setattr, (self.call, "mode", changes[what][1])).start()
        elif what == "character" and self.call.mode == "rtt":
            self.typed += value
        elif what == "line":
            self.typed = self.call.sent = garbled(self.typed, self.is_faulty)

    def answer(self, is_yes: bool) -> None:
        name, call, values = self.scenario, self.call, self.values
        if self.prompt is None:
            return
        facts = {
            "call": call.number == values["number"],
            "send": self.typed == values["sent"],
            "verify sent": call.sent == values["sent"],
            "verify received": call.received == values["reply"],
        }
        is_so = call.mode == SCENARIOS[name][2] and facts.get(name, True)
        self.results.append(
            {
                "scenario": name,
                "is_so": is_so,
                "answered_yes": is_yes,
                "asked_at": self.prompt["at"],
                "answered_at": time.time(),
            }
        )
        self.prompt = None
        if not is_so:  # the next scenario starts as if this one had gone well
            call.mode, call.number = SCENARIOS[name][2], values["number"]
            call.sent = values["sent"] if name in ("send", "verify sent") else call.sent
        self.prepare()


def garbled(text: str, is_faulty: bool) -> str:
    return text[:-2] + "17" if is_faulty else text


class Handler(SimpleHTTPRequestHandler):
    instrument: Instrument

    def log_message(self, format: str, *args: object) -> None:
        pass

    def do_POST(self) -> None:
        message = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        own = self.instrument
        with own.lock:
            if "answer" in message:
                own.answer(message["answer"])
            if "signal" in message:
                own.signal(message["signal"], message.get("value", ""))
            body = json.dumps({"call": asdict(own.call), "prompt": own.prompt, "results": own.results}).encode()
        self.send_response(200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int, default=8080, help="0 for any free port")
    parser.add_argument("--rounds", type=int, default=1, help="every second one is in Chinese")
    parser.add_argument("--fault", action="append", default=[], metavar="ROUND:SCENARIO", help="such as 1:upgrade")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    Handler.instrument = Instrument(args.rounds, args.fault, args.seed)
    with ThreadingHTTPServer(
        ("127.0.0.1", args.port), partial(Handler, directory=str(Path(__file__).parent / "pages"))
    ) as server:
        print(f"http://127.0.0.1:{server.server_port}/", flush=True)
        with contextlib.suppress(KeyboardInterrupt):
            server.serve_forever()


if __name__ == "__main__":
    main()
