"""Runs plain-language cases on third-party apps, and counts the verdicts that are right.

A folder of cases has an index.jsonl and a serve script. Other flags, such as --pixels, go to tapwright.
"""

import argparse
import json
import socket
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from local import PROGRAM, free_port
from model_server import local_model, patient_project

BENCH = Path(__file__).resolve().parent


@dataclass(frozen=True)
class Entry:
    folder: Path
    case: str
    app: str
    path: str
    fails_at: int | None
    level: str

    def grade(self, result: dict[str, Any]) -> str:
        stopped_at = result["stopped_at"]
        if self.fails_at is not None and (stopped_at is None or stopped_at > self.fails_at):
            return "false pass"
        if result["verdict"] == "undecided":
            return "undecided"
        return "right" if stopped_at == self.fails_at else "false fail"

    def steps_right(self, result: dict[str, Any]) -> list[bool]:
        """Of the steps that were reached."""
        ran = [step for step in result["steps"] if step.get("verdict")]
        return [step["verdict"] == ("fail" if step["number"] == self.fails_at else "pass") for step in ran]


def read_index(folder: Path) -> list[Entry]:
    rows = map(json.loads, (folder / "index.jsonl").read_text(encoding="utf-8").splitlines())
    return [
        Entry(folder.resolve(), row["case"], row["app"], row["path"], row["fails_at"], row["level"]) for row in rows
    ]


@contextmanager
def fresh_app(entry: Entry) -> Iterator[str]:
    port = free_port()
    command = [str(entry.folder / "serve"), entry.app, str(port)]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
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


def run(entry: Entry, command: list[str]) -> tuple[str, list[bool]]:
    with fresh_app(entry) as origin, patient_project() as project:
        arguments = [str(entry.folder / entry.case), "--on", origin + entry.path]
        done = subprocess.run(command + arguments, cwd=project, capture_output=True, text=True, check=False)
    result = json.loads(done.stdout) if done.stdout else None
    grade = entry.grade(result) if result else "broken"
    story = "" if grade == "right" else "\n" + done.stderr
    print(f"{grade:11}{entry.folder.name}/{entry.case} ({entry.level}){story}", flush=True)
    return grade, entry.steps_right(result) if result else []


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", type=Path, nargs="+", default=[BENCH / "cases"], help="folders of cases")
    parser.add_argument("--only", nargs="+", default=[""], help="run only the cases whose path holds one of these")
    parser.add_argument("--level", choices=["plain", "hard"], help="run only the cases of this level")
    parser.add_argument("--with-model", action="store_true", help="the one at TAPWRIGHT_MODEL_URL, or else a small one")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--bin", type=Path, default=PROGRAM)
    args, flags = parser.parse_known_args()
    entries = [entry for folder in args.cases for entry in read_index(folder)]
    entries = [entry for entry in entries if any(part in entry.case for part in args.only)]
    entries = [entry for entry in entries if args.level in (None, entry.level)]
    command = [
        str(args.bin.resolve()),
        "run",
        "--json",
        "--no-script",
        *([] if args.with_model else ["--no-model"]),
        *flags,
    ]
    with local_model() if args.with_model else nullcontext(), ThreadPoolExecutor(args.jobs) as pool:
        results = list(pool.map(lambda entry: run(entry, command), entries))
    grades = Counter(grade for grade, _ in results)
    plain = [result for entry, result in zip(entries, results, strict=True) if entry.level == "plain"]
    steps = [right for _, of_case in plain for right in of_case]
    print(", ".join(f"{count} {grade}" for grade, count in grades.most_common()), f"of {grades.total()}")
    print(f"plain cases right: {sum(grade == 'right' for grade, _ in plain)}/{len(plain)}")
    print(f"their steps right, of those reached: {sum(steps)}/{len(steps)}")
    return int(grades["false pass"] + grades["broken"] > 0 or not grades)


if __name__ == "__main__":
    sys.exit(main())
