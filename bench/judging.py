"""Compares a model's judging of recorded taps in one step with its judging in two, on a local llama-server."""

import argparse
import random
import time
from collections import Counter
from pathlib import Path

from model_server import local_model, patient_project
from transitions import audit, taps_of, trees_of

WAYS = {"no model": ["--no-model"], "one step": ["--one-step"], "two steps": []}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("screens", type=Path, help="a folder with index.jsonl and transitions.jsonl")
    parser.add_argument("--taps", type=int, default=4, help="how many, each as it was and with its second page swapped")
    args = parser.parse_args()
    trees = trees_of(args.screens)
    pairs = list(zip(taps_of(args.screens, trees, "real"), taps_of(args.screens, trees, "swapped"), strict=True))
    counts: dict[str, Counter[str]] = {way: Counter() for way in WAYS}
    with local_model(), patient_project() as project:
        for entry in args.screens.resolve().iterdir():
            (project / entry.name).symlink_to(entry)
        for pair in random.Random(1).sample(pairs, args.taps):
            for way, flags in WAYS.items():
                for variant, tap in zip(("real", "swapped"), pair, strict=True):
                    start = time.monotonic()
                    [control] = audit(project, *flags, *tap)["controls"]
                    counts[way][f"{variant} {control['outcome']}"] += 1
                    counts[way].update(calls=control["model_calls"], seconds=round(time.monotonic() - start))
                    counts[way]["decided by the model"] += control["decided_by"] == "model"
                    story = f"{control['outcome']} by {control['decided_by']}, {control['seen']}"
                    print(f"  {way}, {variant} {control['label']!r}: {story}", flush=True)
    for way, count in counts.items():
        print(f"{way}: {dict(sorted(count.items()))}")


if __name__ == "__main__":
    main()
