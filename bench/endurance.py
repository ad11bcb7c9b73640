"""Explores one third-party app for long, and measures how Tapwright's memory goes and how large the report is."""

import argparse
import json
import subprocess
import tempfile
import time
from pathlib import Path

from explore import APPS, served
from local import PROGRAM, megabytes_of


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--app", choices=list(APPS), default="adminlte")
    parser.add_argument("--minutes", type=int, default=60)
    args = parser.parse_args()
    _, path, viewport = APPS[args.app]
    with served(args.app) as origin, tempfile.TemporaryDirectory() as scratch, tempfile.TemporaryFile("w+") as output:
        options = ["--on", origin + path, "--viewport", viewport, "--for", f"{args.minutes}m", "--seed", "1"]
        held = []
        with subprocess.Popen(
            [PROGRAM, "explore", *options, "--without", "replay", "--no-model", "--json"],
            cwd=scratch,
            stdout=output,
            stderr=subprocess.DEVNULL,
        ) as run:
            while run.poll() is None:
                held.append(megabytes_of(run.pid, "VmRSS"))
                time.sleep(1)
        output.seek(0)
        result = json.load(output)
        report = Path(scratch, result["report"]).stat().st_size / 1e6
    settled = [one for one in held[min(60, len(held) // 2) :] if one > 0]
    print(
        f"{result['actions']} actions on {result['pages']} pages; {min(settled):.0f} to {max(settled):.0f} MB "
        f"once under way, {settled[-1]:.0f} MB at the end; the report has {report:.1f} MB"
    )


if __name__ == "__main__":
    main()
