"""Measures the archive that ./dev package makes, and how long its program takes to tell its version."""

import argparse
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

ROUNDS = 21


def seconds_to_answer(program: Path) -> float:
    start = time.monotonic()
    subprocess.run([program, "--version"], check=True, stdout=subprocess.DEVNULL)
    return time.monotonic() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("archive", type=Path)
    archive = parser.parse_args().archive
    with tempfile.TemporaryDirectory() as scratch:
        subprocess.run(["tar", "xf", archive, "-C", scratch], check=True)
        unpacked = sum(path.lstat().st_size for path in Path(scratch).rglob("*"))
        [program] = Path(scratch).glob("*/bin/tapwright")
        median = statistics.median(seconds_to_answer(program) for _ in range(ROUNDS))
    print(f"{archive.stat().st_size / 1e6:.0f} MB, {unpacked / 1e6:.0f} MB unpacked; --version: {1000 * median:.0f} ms")


if __name__ == "__main__":
    main()
