"""Records each case that should pass, and replays it many times, with more runs at once than there are cores."""

import argparse
import os
import shutil
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from flights import run
from run import BENCH, Entry, fresh_app, read_index


def replay(entry: Entry, times: int) -> Counter[str]:
    counts: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as scratch:
        shutil.copyfile(entry.folder / entry.case, Path(scratch) / "case.txt")
        for turn in range(times + 1):
            with fresh_app(entry) as origin:
                [result] = run(Path(scratch), "case.txt", "--on", origin + entry.path, *(["--frozen"] if turn else []))
            if turn == 0 and result["verdict"] != "pass":
                return counts
            is_good = result["verdict"] == "pass" and all(step["decided_by"] == "script" for step in result["steps"])
            counts.update(["cases" if turn == 0 else "replayed" if is_good else "flakes"])
            if turn > 0 and not is_good:
                print(f"{entry.case}, replay {turn}: {result['reason'] or 'not by its script'}", flush=True)
    print(f"{entry.case}: {counts['replayed']} of {times}", flush=True)
    return counts


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", type=Path, default=BENCH / "cases")
    parser.add_argument("--times", type=int, default=20)
    parser.add_argument("--jobs", type=int, default=2 * (os.cpu_count() or 1))
    parser.add_argument("--only", nargs="+", default=[""], help="run only the cases whose path holds one of these")
    args = parser.parse_args()
    entries = [entry for entry in read_index(args.cases) if entry.fails_at is None]
    entries = [entry for entry in entries if any(part in entry.case for part in args.only)]
    with ThreadPoolExecutor(args.jobs) as pool:
        total = sum(pool.map(lambda entry: replay(entry, args.times), entries), Counter[str]())
    print(f"{total['cases']} cases passed; {total['flakes']} flakes in {total['flakes'] + total['replayed']} replays")
    return int(total["flakes"] * 100 >= total["flakes"] + total["replayed"])


if __name__ == "__main__":
    sys.exit(main())
