"""Audits third-party apps that have had faults planted in them, and scores each control by what its tap really did."""

import argparse
import json
import statistics
import subprocess
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from faults.proxy import RATE, SEED, faulty
from local import PROGRAM, ROOT
from run import Entry, fresh_app

KINDS = ["no_response", "wrong_destination", "wrong_state", "wrong_data", "error_or_blank"]
Row = dict[str, Any]


@dataclass
class Tally:
    planted: Counter[str] = field(default_factory=Counter)
    found: Counter[str] = field(default_factory=Counter)
    alarms: Counter[str] = field(default_factory=Counter)
    sound: int = 0
    dead: int = 0
    unjudged: int = 0
    seconds: list[float] = field(default_factory=list)

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(*(vars(self)[name] + value for name, value in vars(other).items()))

    def __str__(self) -> str:
        found, alarms = self.found.total(), self.alarms.total()
        kinds = ", ".join(f"{kind} {self.found[kind]}/{self.planted[kind]}" for kind in KINDS)
        return (
            f"recall {found}/{self.planted.total()} = {found / max(1, self.planted.total()):.1%}, "
            f"precision {found / max(1, found + alarms):.1%}, "
            f"false positives {alarms}/{self.sound} = {alarms / max(1, self.sound):.2%} {dict(self.alarms)}\n"
            f"  {kinds}\n  {len(self.seconds)} controls tapped, {self.dead} dead of themselves, "
            f"{self.unjudged} unjudged; median {statistics.median(self.seconds or [0]):.2f} s"
        )


def audit(app: Row, seed: int, out: Path) -> tuple[Row, list[Row]]:
    """The audit's result, each control with the time at which it was done, and the injector's events."""
    entry = Entry((ROOT / app["serve"]).parent, "", app["app"], "", None, "")
    with fresh_app(entry) as origin, faulty(origin, seed, RATE) as proxy:
        starts = [f"--from={proxy.url}{page}" for page in app["pages"]]
        flags = ["--on=file:///dev/null", f"--viewport={app['viewport']}", "--json", "--no-model", f"--out={out}"]
        with (
            tempfile.TemporaryFile("w+") as answer,
            subprocess.Popen(
                [PROGRAM, "audit", *flags, *starts], stdout=answer, stderr=subprocess.PIPE, text=True
            ) as run,
        ):
            assert run.stderr
            ends = [time.time() * 1000 for line in run.stderr if line[:4].strip() in ("✓", "✗", "?", "–")]
            run.wait()
            answer.seek(0)
            result = json.load(answer)
        time.sleep(1)  # for the last report
        for control, start, end in zip(result["controls"], [0, *ends], ends, strict=False):
            control["during"] = (start, end)
        return result, proxy.events()


def score(app: Row, result: Row, events: list[Row], verbose: bool) -> Tally:
    tally = Tally()
    taps = sorted((one for one in events if one["event"] == "tap"), key=lambda one: one["time"])
    inert = {one["time"] for one in events if one["event"] == "inert"}
    faults = {one["key"]: one for one in events if one["event"] == "planted" and one["page"] in app["pages"]}
    fired, duds, found, notes = set(), set(), set(), {}
    findings = {one["id"]: one for one in result["findings"]}
    for control in result["controls"]:
        if control["outcome"] == "skipped":
            continue
        start, end = control["during"]
        tap = next((one for one in taps if start < one["time"] <= end), {"kind": None, "key": None, "time": None})
        is_flagged = control["outcome"] == "faulty"
        story = f"{tap.get('page')} {control['label']!r} ({control['function']}): {control['seen']}"
        tally.seconds.append(control["ms"] / 1000)
        tally.unjudged += control["outcome"] == "unjudged"
        if tap["kind"]:
            faults[tap["key"]], notes[tap["key"]] = tap, f"{control['outcome']}: {story}"
            fired.add(tap["key"])
            found.update([tap["key"]] if is_flagged else [])
        elif tap["time"] in inert:
            tally.dead += 1
        else:
            duds.add(tap["key"])
            tally.sound += 1
            tally.alarms.update([findings[control["finding"]]["kind"]] if is_flagged else [])
            print(f"  false alarm: {story}\n" if is_flagged and verbose else "", end="")
    # A fault that was never tapped counts as missed; one that was tapped and took no effect is none.
    for key, fault in faults.items():
        if key in fired or key not in duds:
            tally.planted[fault["kind"]] += 1
            tally.found[fault["kind"]] += key in found
            story = notes.get(key, f"never tapped: {fault['page']} {fault['label']!r}")
            print(f"  missed {fault['kind']}: {story}\n" if key not in found and verbose else "", end="")
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--apps", nargs="+", help="only these")
    parser.add_argument("--every", type=int, default=1, help="only every Nth page")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--out", type=Path, help="keep the reports in this folder")
    parser.add_argument("--verbose", action="store_true", help="list the mistakes, except on held-out apps")
    args = parser.parse_args()
    apps = [
        app
        for app in json.loads((ROOT / "bench/faults/apps.json").read_text())
        if app["app"] in (args.apps or [app["app"]])
    ]

    def measure(app: Row) -> Tally:
        app["pages"] = app["pages"][:: args.every]
        with tempfile.TemporaryDirectory() as scratch:
            result, events = audit(app, args.seed, (args.out or Path(scratch)) / app["app"])
        tally = score(app, result, events, args.verbose and not app["held_out"])
        print(f"{app['app']}: {tally} {result['problem']}", flush=True)
        return tally

    with ThreadPoolExecutor(args.jobs) as pool:
        tallies = list(pool.map(measure, apps))
    for name, wanted in (("tuned on", [False]), ("held out", [True]), ("all", [False, True])):
        print(
            f"{name}:", sum((one for app, one in zip(apps, tallies, strict=True) if app["held_out"] in wanted), Tally())
        )


if __name__ == "__main__":
    main()
