"""Has `fill --submit` complete third-party forms, each judged by the app's own success state."""

import argparse
import json
import statistics
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from form_apps.serve import forms, opened
from local import PROGRAM


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--set", choices=["tuning", "held-out"], default="held-out")
    parser.add_argument("--names", nargs="+", help="only these")
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--out", type=Path, help="keep the reports in this folder")
    parser.add_argument("--verbose", action="store_true", help="show the steps of each form that was not accepted")
    args = parser.parse_args()

    def attempt(form: dict[str, Any]) -> tuple[bool, bool, float]:
        with opened(form) as page, tempfile.TemporaryDirectory() as scratch:
            flags = [
                f"--on={page.url}",
                f"--viewport={form['viewport']}",
                f"--out={(args.out or Path(scratch)) / form['name']}",
            ]
            start = time.monotonic()
            command = [str(PROGRAM), "fill", "--submit", "--json", "--seed=1", *flags]
            done = subprocess.run(command, capture_output=True, text=True, check=False)
            seconds, result, accepted = time.monotonic() - start, json.loads(done.stdout or "{}"), page.accepted()
        story = done.stderr if args.verbose and not (accepted and done.returncode == 0) else ""
        said = f"{result.get('verdict')}: {result.get('reason')}"
        print(f"{story}{'accepted' if accepted else 'REFUSED '} {form['name']} {seconds:.0f} s {said}", flush=True)
        return accepted, done.returncode == 0, seconds

    chosen = [one for one in forms() if one.get("validates", True)]
    chosen = [
        one
        for one in chosen
        if (one["name"] in args.names if args.names else one["held_out"] == (args.set == "held-out"))
    ]
    with ThreadPoolExecutor(args.jobs) as pool:
        results = list(pool.map(attempt, chosen))
    print(
        f"accepted {sum(accepted for accepted, _, _ in results)}/{len(results)}; "
        f"of those, passed {sum(accepted and passed for accepted, passed, _ in results)}; "
        f"false passes {sum(passed and not accepted for accepted, passed, _ in results)}; "
        f"median {statistics.median(seconds for _, _, seconds in results):.1f} s"
    )


if __name__ == "__main__":
    main()
