"""Runs the cases in bench/cases on four third-party apps, and counts the verdicts that are right."""

import argparse
import json
import socket
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

CASES = Path(__file__).resolve().parent / "cases"
PROGRAM = CASES.parent.parent / "build" / "bin" / "tapwright"


@dataclass(frozen=True)
class Entry:
    case: str
    app: str
    path: str
    fails_at: int | None

    def grade(self, verdict: str, stopped_at: int | None) -> str:
        got_past_the_fault = self.fails_at is not None and (stopped_at is None or stopped_at > self.fails_at)
        if got_past_the_fault:
            return "false pass"
        if verdict == "undecided":
            return "undecided"
        return "right" if stopped_at == self.fails_at else "false fail"


def read_index() -> list[Entry]:
    rows = map(json.loads, (CASES / "index.jsonl").read_text(encoding="utf-8").splitlines())
    return [Entry(row["case"], row["app"], row["path"], row["fails_at"]) for row in rows]


@contextmanager
def fresh_app(name: str) -> Iterator[str]:
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    with subprocess.Popen([CASES / "serve", name, str(port)], stdout=subprocess.DEVNULL) as server:
        try:
            while server.poll() is None:
                try:
                    socket.create_connection(("127.0.0.1", port)).close()
                    break
                except OSError:
                    time.sleep(0.05)
            yield f"http://127.0.0.1:{port}"
        finally:
            server.terminate()


def run(entry: Entry, flags: list[str]) -> str:
    with fresh_app(entry.app) as origin, tempfile.TemporaryDirectory() as scratch:
        command = [PROGRAM, "run", CASES / entry.case, "--on", origin + entry.path, "--json", "--no-model", *flags]
        done = subprocess.run(list(map(str, command)), cwd=scratch, capture_output=True, text=True, check=False)
    result = json.loads(done.stdout) if done.stdout else None
    grade = entry.grade(result["verdict"], result["stopped_at"]) if result else "broken"
    print(f"{grade:11}{entry.case}", flush=True)
    if grade != "right":
        print(done.stderr, flush=True)
    return grade


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other flags, such as --pixels, go to tapwright.")
    parser.add_argument("--only", default="", help="run only the cases whose path holds this")
    args, flags = parser.parse_known_args()
    grades = Counter(run(entry, flags) for entry in read_index() if args.only in entry.case)
    print(", ".join(f"{count} {grade}" for grade, count in grades.most_common()), f"of {grades.total()}")
    return int(grades["false pass"] + grades["broken"] > 0 or not grades)


if __name__ == "__main__":
    sys.exit(main())
