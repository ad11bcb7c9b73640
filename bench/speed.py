"""Times the example's cases beside the same as Playwright tests, in the same browser, both tracing with screenshots."""

import argparse
import json
import os
import shutil
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from flights import copy_cases, run, serving
from local import ROOT


def set_up_playwright(folder: Path, address: str) -> None:
    (folder / "node_modules").symlink_to(ROOT / "web/node_modules")
    use = {
        "baseURL": address,
        "trace": "on",
        "viewport": {"width": 390, "height": 844},
        "deviceScaleFactor": 2,
        "isMobile": True,
        "hasTouch": True,
        "launchOptions": {"executablePath": os.environ.get("TAPWRIGHT_BROWSER") or shutil.which("chromium")},
    }
    (folder / "playwright.config.mjs").write_text(f"export default {json.dumps({'workers': 1, 'use': use})}")


def run_playwright(folder: Path) -> subprocess.CompletedProcess[str]:
    command = ["node", "node_modules/@playwright/test/cli.js", "test"]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    rounds = parser.parse_args().rounds
    with tempfile.TemporaryDirectory() as scratch, serving() as address:
        folder = Path(scratch)
        cases = copy_cases(folder / "cases")
        set_up_playwright(folder, address)
        shutil.copy(ROOT / "bench/changes/flights.spec.mjs", folder)

        def tapwright(flag: str) -> None:
            assert all(one["verdict"] == "pass" for one in run(folder, cases, "--on", address, flag))

        contenders: dict[str, Callable[[], None]] = {
            "Playwright": lambda: run_playwright(folder).check_returncode(),
            "first run": lambda: tapwright("--fresh"),
            "replay": lambda: tapwright("--frozen"),
        }
        seconds: dict[str, list[float]] = {name: [] for name in contenders}
        for _ in range(rounds + 1):
            for name, contender in contenders.items():
                start = time.monotonic()
                contender()
                seconds[name].append(time.monotonic() - start)
    # The first round warms the caches.
    medians = {name: statistics.median(times[1:]) for name, times in seconds.items()}
    for name, median in medians.items():
        print(f"{name}: {median:.2f} s, {median / medians['Playwright']:.2f}×")


if __name__ == "__main__":
    main()
