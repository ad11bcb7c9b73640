"""Measures how the time and memory of a run grow with a case's steps, a page's nodes and a plan's cases."""

import argparse
import json
import os
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from local import PROGRAM, megabytes_of

COUNTER = (
    '<!doctype html><meta name="viewport" content="width=device-width"><h1>Counter</h1><p id=out>Count 0</p>'
    "<button onclick=\"out.textContent = 'Count ' + (window.count = (window.count ?? 0) + 1)\">More</button>"
)


def steps_for(taps: int) -> str:
    return "".join(f'Tap "More"\nThe page shows "Count {number + 1}"\n' for number in range(taps))


def long_case(steps: int) -> dict[str, str]:
    return {"page.html": COUNTER, "cases/long.txt": steps_for(steps // 2)}


def large_page(nodes: int) -> dict[str, str]:
    rows = "".join(f"<li><b>Item {row}</b> <i>in stock</i> <button>Edit</button></li>" for row in range(nodes // 4))
    last = f'Tap "Edit" in the row of "Item {nodes // 4 - 1}"'
    return {"page.html": f"{COUNTER}<ul>{rows}</ul>", "cases/large.txt": steps_for(1) + last}


def large_plan(cases: int) -> dict[str, str]:
    return {"page.html": COUNTER} | {f"cases/{number}.txt": 'The page shows "Count 0"' for number in range(cases)}


SUBJECTS: dict[str, tuple[Callable[[int], dict[str, str]], int]] = {
    "steps": (long_case, 2000),
    "nodes": (large_page, 20_000),
    "cases": (large_plan, 1000),
}


def measure(files: dict[str, str]) -> tuple[float, float]:
    with tempfile.TemporaryDirectory() as scratch, tempfile.TemporaryFile("w+") as results:
        Path(scratch, "cases").mkdir()
        for name, text in files.items():
            Path(scratch, name).write_text(text, encoding="utf-8")
        options = ["--on", Path(scratch, "page.html").as_uri(), "--json", "--no-model", "--timeout", "2m"]
        start, peak = time.monotonic(), 0.0
        with subprocess.Popen(
            [PROGRAM, "run", "cases", *options], cwd=scratch, stdout=results, stderr=subprocess.DEVNULL
        ) as run:
            while run.poll() is None:
                peak = max(peak, megabytes_of(run.pid, "VmHWM"))
                time.sleep(0.05)
        results.seek(0)
        if run.returncode != os.EX_OK:
            raise SystemExit(f"it ended with {run.returncode}: {[json.loads(line)['reason'] for line in results][:3]}")
        return time.monotonic() - start, peak


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=SUBJECTS, default=list(SUBJECTS))
    parser.add_argument("--share", type=float, default=1, help="of the full sizes")
    args = parser.parse_args()
    for name in args.only:
        make, size = SUBJECTS[name][0], round(args.share * SUBJECTS[name][1])
        (small_time, small_peak), (large_time, large_peak) = measure(make(size // 4)), measure(make(size))
        print(
            f"{size // 4} {name}: {small_time:.1f} s, {small_peak:.0f} MB; "
            f"{size}: {large_time:.1f} s, {large_peak:.0f} MB; "
            f"{large_time / small_time:.1f} times the time and {large_peak / small_peak:.1f} times the memory",
            flush=True,
        )


if __name__ == "__main__":
    main()
