"""Explores apps that have crashes planted in them, and runs each reported case again with `tapwright run`."""

import argparse
import json
import re
import subprocess
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from flights import serving
from local import PROGRAM, ROOT

APPS = ROOT / "bench" / "crash_apps"


def tapwright(*arguments: str) -> dict[str, Any]:
    done = subprocess.run(
        [str(PROGRAM), *arguments, "--json", "--no-model"], capture_output=True, text=True, check=False
    )
    result: dict[str, Any] = json.loads(done.stdout)
    return result


def shows(crash: dict[str, Any], label: str, text: str) -> bool:
    if crash["freeze"]:
        return label == crash["label"] and "stopped responding" in text
    return re.search(re.escape(crash["id"]) + r"\b", text) is not None


def score(app: str, flags: list[str]) -> Counter[str]:
    planted = json.loads((APPS / app / "crashes.json").read_text(encoding="utf-8"))
    tally: Counter[str] = Counter()
    with serving(APPS / app) as address, tempfile.TemporaryDirectory() as out:
        common = ["--on", address, "--viewport", planted["viewport"], "--out", out]
        result = tapwright("explore", *common, "--without", "oracle", *flags)
        for crash in planted["crashes"]:
            found = [one for one in result["findings"] if shows(crash, one["label"], one["seen"])]
            seen = found or any(shows(crash, one["label"], one["seen"]) for one in result["unconfirmed"])
            tally.update({"planted": 1, "seen": bool(seen), "found": bool(found), "reported": len(found)})
            tally.update({f"{crash['kind']} planted": 1, f"{crash['kind']} found": bool(found)})
            for finding in found:
                again = tapwright("run", finding["case"], *common, "--no-script")
                reproduces = again["verdict"] == "fail" and shows(crash, finding["label"], json.dumps(again))
                tally.update({"reproduced": reproduces, "steps": len(again["steps"])})
            if not found and not planted["held_out"]:
                print("missed" if not seen else "not confirmed", crash["id"], crash["steps"], flush=True)
    tally["unplanted"] = len(result["findings"]) - tally["reported"]
    print(
        f"{app}: {result['pages']} pages, {result['actions']} actions in {result['ms'] // 1000} s;",
        dict(tally),
        flush=True,
    )
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__ + " Other flags go to tapwright explore.")
    parser.add_argument("--apps", nargs="+", default=sorted(path.parent.name for path in APPS.glob("*/crashes.json")))
    parser.add_argument("--for", dest="time", default="3m")
    parser.add_argument("--seed", default="1")
    parser.add_argument("--jobs", type=int, default=1)
    args, flags = parser.parse_known_args()
    with ThreadPoolExecutor(args.jobs) as pool:
        tallies = pool.map(lambda app: score(app, ["--for", args.time, "--seed", args.seed, *flags]), args.apps)
        print("in all:", dict(sum(tallies, Counter[str]())))


if __name__ == "__main__":
    main()
