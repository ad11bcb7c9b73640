"""Scores `tapwright locate` on labelled screens, keeping apart the third of the apps that nothing was tuned on."""

import argparse
import hashlib
import json
import subprocess
from collections import Counter, defaultdict
from pathlib import Path
from typing import Any

from local import PROGRAM
from model_server import local_model, patient_project

Row = dict[str, Any]


def is_held_out(app: str) -> bool:
    return int(hashlib.sha256(app.encode()).hexdigest(), 16) % 3 == 0


def outcome_of(truth: list[int] | None, box: list[int] | None) -> str:
    if box is None:
        return "missed" if truth else "right"
    hit = truth and all(truth[axis] <= (box[axis] + box[axis + 2]) / 2 <= truth[axis + 2] for axis in (0, 1))
    return "right" if hit else "wrong"


def boxes_for(rows: list[Row], folder: Path, with_tree: bool, with_model: bool = False) -> list[list[int] | None]:
    tree = ["--tree", folder / rows[0]["tree"]] if with_tree and rows[0]["tree"] else []
    flags = ["--json"] if with_model else ["--json", "--no-model"]
    command = [PROGRAM, "locate", *flags, *tree, folder / rows[0]["image"], *(row["query"] for row in rows)]
    with patient_project() as project:
        printed = subprocess.run(command, cwd=project, capture_output=True, text=True, check=True).stdout
    return [json.loads(line)["box"] for line in printed.splitlines()]


def score_local_tier(screens: list[list[Row]], folder: Path, mode: str) -> None:
    tallies: dict[str, Counter[tuple[str, str]]] = defaultdict(Counter)
    for rows in screens:
        for row, box in zip(rows, boxes_for(rows, folder, mode == "trees"), strict=True):
            for part in ("all", "held out" if is_held_out(row["app"]) else "tuned on"):
                tallies[part][row["kind"], outcome_of(row["box"], box)] += 1
    for part, tally in sorted(tallies.items()):
        right, wrong = (sum(n for (_, seen), n in tally.items() if seen == one) for one in ("right", "wrong"))
        kinds = Counter(kind for kind, _ in tally.elements())
        detail = ", ".join(f"{kind} {tally[kind, 'right']}/{count}" for kind, count in sorted(kinds.items()))
        total = tally.total()
        print(f"{mode}, {part}: {right / total:.1%} right, {wrong / total:.1%} wrong of {total} ({detail})", flush=True)


def score_model(screens: list[list[Row]], folder: Path) -> None:
    """Asks the model only for what is there and the local tier did not find."""
    tally: Counter[str] = Counter()
    for rows in screens:
        local = zip(rows, boxes_for(rows, folder, with_tree=True), strict=True)
        if missed := [row for row, box in local if outcome_of(row["box"], box) == "missed"]:
            answers = zip(missed, boxes_for(missed, folder, with_tree=True, with_model=True), strict=True)
            tally.update(outcome_of(row["box"], box) for row, box in answers)
    print(f"of {tally.total()} missed queries: {tally['right']} right, {tally['wrong']} wrong with the model")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("labels", type=Path, help="lines of JSON with app, image, tree, query, kind and box")
    parser.add_argument("--with-model", action="store_true", help="the one at TAPWRIGHT_MODEL_URL, or else a small one")
    parser.add_argument("--every", type=int, default=1, help="only every Nth screen")
    args = parser.parse_args()
    screens: dict[str, list[Row]] = defaultdict(list)
    for line in args.labels.read_text(encoding="utf-8").splitlines():
        row = json.loads(line)
        screens[row["image"]].append(row)

    chosen, folder = list(screens.values())[:: args.every], args.labels.resolve().parent
    if args.with_model:
        with local_model():
            score_model(chosen, folder)
    else:
        for mode in ("trees", "pixels"):
            score_local_tier(chosen, folder, mode)


if __name__ == "__main__":
    main()
