"""Judges real recorded taps, as they were and spoilt, and names the functions of real controls."""

import argparse
import json
import random
import subprocess
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from local import PROGRAM, ROOT

Row = dict[str, Any]


def rows_of(path: Path) -> list[Row]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def audit(screens: Path, *flags: str) -> Row:
    with tempfile.TemporaryDirectory() as scratch:
        command = [str(PROGRAM), "audit", "--json", f"--out={scratch}", *flags]
        result: Row = json.loads(subprocess.run(command, cwd=screens, capture_output=True, check=False).stdout)
        return result


def trees_of(screens: Path) -> dict[str, str]:
    return {row["image"]: row.get("tree") or "" for row in rows_of(screens / "index.jsonl")}


def taps_of(screens: Path, trees: dict[str, str], variant: str) -> Iterator[list[str]]:
    """The options that give each recorded tap, with its second picture real, repeated or swapped."""
    chance = random.Random(1)
    for row in rows_of(screens / "transitions.jsonl"):
        before, after = row["before"], row["after"]
        others = [one for one in trees if Path(one).parent == Path(before).parent and one not in (before, after)]
        after = {"real": after, "repeated": before, "swapped": chance.choice(others)}[variant]
        yield [
            f"--before={before}",
            f"--after={after}",
            f"--before-tree={trees[before]}",
            f"--after-tree={trees[after]}",
            "--tap={},{}".format(*row["tap"]),
        ]


def judge_taps(screens: Path, trees: dict[str, str], variant: str) -> None:
    counts: Counter[str] = Counter()
    for tap in taps_of(screens, trees, variant):
        result = audit(screens, "--no-model", *tap)
        [control] = result["controls"]
        counts[result["findings"][0]["kind"] if result["findings"] else control["outcome"]] += 1
        if variant != "swapped" and bool(result["findings"]) == (variant == "real"):
            print(f"  {tap[0]} {tap[1]} {control['label']!r}: {control['seen']}", flush=True)
    print(f"{variant}: {dict(counts)} of {counts.total()}", flush=True)


def name_functions(screens: Path, trees: dict[str, str]) -> None:
    counts: Counter[tuple[bool, bool]] = Counter()
    listed: dict[str, list[Row]] = {}
    for row in rows_of(ROOT / "bench" / "functions.jsonl"):
        image, (x, y) = row["image"], row["tap"]
        flags = ["--dry-run", "--no-model", f"--before={image}", f"--before-tree={trees[image]}"]
        if image not in listed:
            listed[image] = audit(screens, *flags)["controls"]
        there = [
            one for one in listed[image] if one["box"][0] <= x < one["box"][2] and one["box"][1] <= y < one["box"][3]
        ]
        there.sort(key=lambda one: (one["box"][2] - one["box"][0]) * (one["box"][3] - one["box"][1]))
        control = there[0] if there else {"function": "not found", "label": ""}
        counts[row["bare_icon"], control["function"] in row["functions"]] += 1
        if control["function"] not in row["functions"]:
            print(f"  {image} {x},{y} {control['label']!r}: {control['function']}, not {row['functions']}", flush=True)
    for name, is_bare in (("bare icons", True), ("with words", False)):
        print(f"{name}: {counts[is_bare, True]}/{counts[is_bare, True] + counts[is_bare, False]}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("screens", type=Path, help="a folder with index.jsonl and transitions.jsonl")
    parts = ["real", "repeated", "swapped", "functions"]
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    args = parser.parse_args()
    trees = trees_of(args.screens)
    for part in args.only:
        if part == "functions":
            name_functions(args.screens, trees)
        else:
            judge_taps(args.screens, trees, part)


if __name__ == "__main__":
    main()
