"""Explores third-party apps for equal times, and compares the JavaScript that has run beyond the first page's."""

import argparse
import json
import os
import shutil
import statistics
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager
from itertools import product
from typing import Any

from local import PROGRAM, ROOT
from run import Entry, fresh_app

# Each app's folder under bench/, its first page, and the screen that it is made for.
APPS = {
    "todomvc": ("cases", "/", "desktop"),
    "weui": ("cases", "/dist/example/", "phone"),
    "tiddlywiki": ("cases", "/", "desktop"),
    "adminlte": ("cases", "/", "desktop"),
    "django": ("rounds/django", "/admin/", "desktop"),
    "tabler": ("rounds/tabler", "/", "desktop"),
    "sbadmin": ("rounds/sbadmin", "/index.html", "desktop"),
}
FLAGS = {
    "local": [],
    "random": ["--strategy", "random"],
    "no-fill": ["--without", "fill"],
    "no-memory": ["--without", "memory"],
}
RIVALS = ["gremlins", "random"]


def served(app: str) -> AbstractContextManager[str]:
    folder, path, _ = APPS[app]
    return fresh_app(Entry(ROOT / "bench" / folder, "", app, path, None, ""))


def walk(app: str, walker: str, seed: int, seconds: int) -> dict[str, Any]:
    _, path, viewport = APPS[app]
    with served(app) as origin, tempfile.TemporaryDirectory() as scratch:
        if walker == "gremlins":
            browser = os.environ.get("TAPWRIGHT_BROWSER") or shutil.which("chromium") or "chromium"
            command = ["node", str(ROOT / "bench" / "gremlins.mjs"), origin + path, viewport, str(seconds), str(seed)]
            command += [browser, os.environ["TAPWRIGHT_GREMLINS"]]
        else:
            command = [str(PROGRAM), "explore", "--on", origin + path, "--viewport", viewport, "--for", f"{seconds}s"]
            command += [
                "--seed",
                str(seed),
                "--no-model",
                "--json",
                "--coverage",
                "--without",
                "replay",
                *FLAGS[walker],
            ]
        done = subprocess.run(command, cwd=scratch, capture_output=True, text=True, check=False)
    if not done.stdout:
        raise RuntimeError(f"{walker} gave no result on {app}: {done.stderr}")
    result = json.loads(done.stdout)
    row = {"app": app, "walker": walker, "seed": seed, "code_run": result["code_run"], "pages": result["pages"]}
    row["at_load"] = result["at_load"] if walker == "gremlins" else result["samples"][0]["code_run"]
    row |= {key: result[key] for key in ("actions", "problem") if result.get(key)}
    print(json.dumps(row), flush=True)
    return row


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--apps", nargs="+", default=list(APPS), choices=list(APPS))
    parser.add_argument("--walkers", nargs="+", default=["gremlins", *FLAGS], choices=["gremlins", *FLAGS])
    parser.add_argument("--seeds", nargs="+", type=int, default=[1, 2, 3])
    parser.add_argument("--seconds", type=int, default=30)
    parser.add_argument("--jobs", type=int, default=1)
    args = parser.parse_args()
    with ThreadPoolExecutor(args.jobs) as pool:
        runs = product(args.seeds, args.apps, args.walkers)
        rows = list(pool.map(lambda run: walk(run[1], run[2], run[0], args.seconds), runs))

    print("\nkB of JavaScript above the first page's, and pages, as means over the seeds")
    ratios: dict[str, list[float]] = {walker: [] for walker in args.walkers}
    for app in args.apps:
        own = [row for row in rows if row["app"] == app]
        # The same for all, so that what runs late in a load counts for nobody.
        at_load = max(row["at_load"] for row in own)
        gains = {}
        for walker in args.walkers:
            its = [row for row in own if row["walker"] == walker]
            gains[walker] = statistics.mean(max(0, row["code_run"] - at_load) for row in its) / 1000
            print(f"{app:11}{walker:10}{gains[walker]:9.1f}{statistics.mean(row['pages'] for row in its):7.1f}")
        best = max((gains[rival] for rival in RIVALS if rival in gains), default=0)
        for walker in args.walkers if best > 0 else []:
            ratios[walker].append(max(gains[walker], 0.001) / best)
    for walker, each in ratios.items():
        if each:
            listed = " ".join(f"{ratio:.2f}" for ratio in each)
            print(
                f"{walker}: {statistics.geometric_mean(each):.2f} times the better rival (geometric mean of {listed})"
            )


if __name__ == "__main__":
    main()
