"""Relays the example's instrument, in a real X window, to simulated phones, and scores by the instrument's state."""

import argparse
import json
import os
import signal
import statistics
import subprocess
import sys
import tempfile
import urllib.request
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

from local import PROGRAM, ROOT, free_port

EXAMPLE = ROOT / "examples" / "rtt"
SCENARIOS = [
    "call",
    "upgrade",
    "verify upgrade",
    "send",
    "verify sent",
    "verify received",
    "downgrade",
    "verify downgrade",
    "hang up",
]
QUIRKS = {"alder": ["--ui-automator"], "birch": ["--ui-automator"], "cedar": ["--no-tree"]}


@contextmanager
def started(command: Sequence[str | Path], env: dict[str, str], speaks: bool = True) -> Iterator[str]:
    """Gives its first line."""
    with subprocess.Popen(
        command, env=env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True, start_new_session=True
    ) as process:
        assert process.stdout
        try:
            yield process.stdout.readline().strip() if speaks else ""
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)


def relay(page: str, args: argparse.Namespace) -> tuple[list[Any], list[Any]]:
    """What the instrument knows, and what the relay said."""
    faults = [f"--fault={i % 2 + 1}:{name}" for i, name in enumerate(SCENARIOS)] if args.faults else []
    with ExitStack() as stack:
        scratch = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        env = {
            **os.environ,
            "ANDROID_ADB_SERVER_PORT": str(free_port()),
            "ADB_LOCAL_TRANSPORT_MAX_PORT": "0",
            "ADB_EMU": "0",
            "ADB_MDNS": "0",
            "ADB_USB": "0",
        }
        address = stack.enter_context(
            started([sys.executable, EXAMPLE / "instrument.py", "--port=0", f"--rounds={args.rounds}", *faults], env)
        )
        env["DISPLAY"] = ":" + stack.enter_context(
            started(["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x720x24"], env)
        )
        window = [
            "--window-position=0,0",
            "--window-size=1281,721",
            "--kiosk",
            "--test-type",
            "--ozone-platform=x11",
            "--disable-gpu",
            "--no-sandbox",
        ]
        quiet = [
            "--no-first-run",
            "--disable-background-networking",
            "--disable-features=Translate",
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        ]
        stack.enter_context(
            started(["chromium", *window, *quiet, f"--user-data-dir={scratch}/profile", address], env, speaks=False)
        )
        quirks = QUIRKS[page.partition("-")[0]] + (["--slow"] if args.slow else [])
        quirks = [one for one in quirks if one != "--ui-automator" or not args.stock]
        serial = stack.enter_context(
            started([ROOT / "build/tests/test_phone", f"{address}{page}.html", "0", *quirks], env)
        ).split()[-1]
        stack.callback(subprocess.run, ["adb", "kill-server"], env=env, check=False)
        subprocess.run(["adb", "connect", serial], env=env, capture_output=True, check=True)
        flags = [
            "--watch",
            "x11",
            "--on",
            f"android:{serial}",
            "--rules",
            "rules.yaml",
            "--count",
            str(9 * args.rounds),
            "--json",
            "--no-model",
            "--out",
            args.out or scratch,
        ]
        done = subprocess.run(
            [PROGRAM, "relay", *flags],
            cwd=EXAMPLE,
            env=env,
            capture_output=True,
            text=True,
            check=False,
            timeout=300 * args.rounds,
        )
        print(done.stderr if args.verbose else "", end="")
        with urllib.request.urlopen(address, data=b"{}") as reply:
            return json.load(reply)["results"], [json.loads(line) for line in done.stdout.splitlines()]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--dialers", nargs="+", default=list(QUIRKS), help="pages of the example, such as alder or alder-redesigned"
    )
    parser.add_argument("--rounds", type=int, default=10)
    parser.add_argument("--slow", action="store_true", help="with the latencies of real phones")
    parser.add_argument("--stock", action="store_true", help="without the UiAutomator2 server")
    parser.add_argument("--faults", action="store_true", help="plant a fault in each scenario, in the first two rounds")
    parser.add_argument("--out", help="keep the reports in this folder")
    parser.add_argument("--verbose", action="store_true")
    args = parser.parse_args()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    is_perfect = True
    for page in args.dialers:
        truths, said = relay(page, args)
        counts: Counter[str] = Counter()
        for truth, one in zip(truths, said, strict=False):
            is_right = truth["is_so"] == truth["answered_yes"] and one["verdict"] == (
                "pass" if truth["is_so"] else "fail"
            )
            counts["wrong" if not is_right else "passed" if truth["is_so"] else "reported failed"] += 1
        for one in said:
            if one["verdict"] != "pass":
                print(f"  {one['verdict']}: {one['content']} {one['reason']}")
        seconds = [truths[i + 8]["answered_at"] - truths[i]["asked_at"] for i in range(0, len(truths) - 8, 9)]
        calls = sum(one["model_calls"] for one in said)
        print(
            f"{page}: {dict(counts)} of {9 * args.rounds}; {calls} model "
            f"calls; a round takes {statistics.median(seconds or [0]):.0f} s",
            flush=True,
        )
        is_perfect &= (
            counts["passed"] == 9 * args.rounds - 9 * args.faults and counts["reported failed"] == 9 * args.faults
        )
    return int(not is_perfect)


if __name__ == "__main__":
    sys.exit(main())
