"""Exports each case that passes to Playwright, and runs it there."""

import argparse
import json
import shutil
import subprocess
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from flights import run
from local import PROGRAM
from run import BENCH, Entry, fresh_app, read_index
from speed import run_playwright, set_up_playwright


def export(entry: Entry) -> str:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        shutil.copyfile(entry.folder / entry.case, folder / "case.txt")
        with fresh_app(entry) as origin:
            if run(folder, "case.txt", "--on", origin + entry.path)[0]["verdict"] != "pass":
                return "had no script"
        with fresh_app(entry) as origin:
            command = [str(PROGRAM), "export", "case.txt", "--to", "playwright", "--on", origin + entry.path, "--json"]
            gaps = json.loads(subprocess.check_output(command, cwd=folder, stderr=subprocess.DEVNULL))["gaps"]
            set_up_playwright(folder, origin)
            done = run_playwright(folder)
    result = "passed" if done.returncode == 0 else "had a step that it cannot express" if gaps else "failed"
    print(entry.case, result, *gaps, *[line for line in done.stdout.splitlines() if "Error:" in line][:1], flush=True)
    return result


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", type=Path, default=BENCH / "cases")
    parser.add_argument("--only", default="", help="only the cases whose path holds this")
    args = parser.parse_args()
    entries = [entry for entry in read_index(args.cases) if entry.fails_at is None and args.only in entry.case]
    with ThreadPoolExecutor(2) as pool:
        print(", ".join(f"{count} {result}" for result, count in Counter(pool.map(export, entries)).most_common()))


if __name__ == "__main__":
    main()
