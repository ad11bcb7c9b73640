"""Records the example's cases, and replays them after each harmless change and each regression of its app."""

import argparse
import json
import shutil
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from flights import APP, copy_cases, run, serving
from local import ROOT


def replay_after(change: dict[str, Any], recorded: Path) -> list[dict[str, Any]]:
    with tempfile.TemporaryDirectory() as scratch:
        app = shutil.copytree(APP, Path(scratch) / "app")
        for edit in change["edits"]:
            text = (app / edit["file"]).read_text()
            assert edit.get("find", "") in text, change["name"]
            (app / edit["file"]).write_text(
                text + edit["append"] if "append" in edit else text.replace(edit["find"], edit["replace"])
            )
        cases = shutil.copytree(recorded, Path(scratch) / "cases")
        with serving(app) as address:
            flags = ["--on", address, "--viewport", change.get("viewport", "phone"), "--timeout", "4s"]
            results = run(cases, *change.get("breaks", ["."]), *flags)
    for result in results:
        healed = [f"{one['was']} → {one['now']}" for step in result["steps"] for one in step.get("healed", [])]
        result["healed"] = bool(healed)
        if healed or (result["verdict"] == "pass") == ("breaks" in change):
            print(f"{result['verdict']:10}{change['name']}, {result['case']}: {result['reason']}", *healed, flush=True)
    return results


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--only", nargs="+", default=[""], help="only the changes whose name or kind holds one of these"
    )
    parser.add_argument("--jobs", type=int, default=3)
    args = parser.parse_args()
    changes = [
        one
        for name in ("changes", "regressions")
        for one in json.loads((ROOT / f"bench/changes/{name}.json").read_text())
    ]
    changes = [one for one in changes if any(part in f"{one['name']} {one['kind']}" for part in args.only)]
    counts: dict[str, Counter[str]] = {one["kind"]: Counter() for one in changes}
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(args.jobs) as pool:
        recorded = copy_cases(Path(scratch) / "cases")
        with serving() as address:
            assert all(one["verdict"] == "pass" for one in run(Path(scratch), recorded, "--on", address))
        for change, results in zip(changes, pool.map(lambda one: replay_after(one, recorded), changes), strict=True):
            counts[change["kind"]].update(["changes", *(one["verdict"] for one in results)])
            counts[change["kind"]].update(healed=sum(one["healed"] and one["verdict"] == "pass" for one in results))
    for kind, count in counts.items():
        print(
            f"{kind}: {count['changes']} changes; cases: {count['pass']} pass "
            f"({count['healed']} healed), {count['fail']} fail, {count['undecided']} undecided"
        )
    return int(counts.get("regression", Counter())["pass"] > 0)


if __name__ == "__main__":
    sys.exit(main())
