"""Draws prompts on cluttered desktops, and scores how the example's rules map them, with a region and without."""

import argparse
import json
import subprocess
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any

from desktops import LOOKS, desktop
from local import PROGRAM, ROOT

EXAMPLE = ROOT / "examples" / "rtt"


def draw(page: str, picture: Path) -> None:
    picture.with_suffix(".html").write_text(page)
    address = picture.with_suffix(".html").as_uri()
    flags = ["--headless", "--no-sandbox", "--hide-scrollbars", "--window-size=1920,1080", f"--screenshot={picture}"]
    subprocess.run(["chromium", *flags, address], capture_output=True, check=True)


def score(prompt: dict[str, Any], read: dict[str, Any]) -> str:
    if read["type"] == "unknown":
        return "unknown"
    has_value = prompt["value"] in read["instruction"]
    only_looks_for_it = read["rule"] == "verify text" and prompt["scenario"] in ("verify sent", "verify received")
    return "right" if has_value and (read["rule"] == prompt["scenario"] or only_looks_for_it) else "wrong"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pictures", type=Path, help="keep the desktops in this folder, and use those already there")
    parser.add_argument("--region-only", action="store_true", help="reading whole desktops takes most of the time")
    parser.add_argument("--every", type=int, default=1, help="only every Nth prompt")
    args = parser.parse_args()
    prompts = json.loads((ROOT / "bench" / "prompts.json").read_text())
    counts: dict[str, Counter[str]] = {"with a region": Counter()}
    if not args.region_only:
        counts["without"] = Counter()
    with tempfile.TemporaryDirectory() as scratch:
        roi = Path(scratch) / "roi.json"
        for number, prompt in list(enumerate(prompts))[:: args.every]:
            for look in range(LOOKS):
                page, box = desktop(prompt, look, number)
                picture = (args.pictures or Path(scratch)).resolve() / f"{number}-{look}.png"
                if not picture.exists():
                    draw(page, picture)
                region = {"name": "prompt", "box": box, "screen_width": 1920, "screen_height": 1080}
                roi.write_text(json.dumps({"version": 1, "regions": [region]}))
                for mode, flags in zip(counts, (["--roi", str(roi)], []), strict=False):
                    command = [
                        str(PROGRAM),
                        "relay",
                        "--rules",
                        "rules.yaml",
                        "--json",
                        "--dry-run",
                        str(picture),
                        *flags,
                    ]
                    read = json.loads(subprocess.run(command, cwd=EXAMPLE, capture_output=True, check=False).stdout)
                    result = score(prompt, read)
                    counts[mode][result] += 1
                    if result != "right":
                        print(f"{picture.name}, {mode}: {result}: {read['content']} ({read['reason']})", flush=True)
    for mode, count in counts.items():
        print(f"{mode}: {dict(count)} of {count.total()}")


if __name__ == "__main__":
    main()
